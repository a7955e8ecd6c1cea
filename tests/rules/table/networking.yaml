- object: service
  at: spec
  cases:
    - [selector, {a: b c}, {a: b}, label-value .a]
    - [type, Nodeport, NodePort, enum]
    - [sessionAffinity, ClientIp, ClientIP, enum]
    - [internalTrafficPolicy, local, Local, enum]
    - [ipFamilyPolicy, singleStack, SingleStack, enum]
    - [trafficDistribution, preferClose, PreferClose, enum]
    - [clusterIP, none, None, ip-address]
    - [., {clusterIP: None, clusterIPs: [None, a]}, {clusterIP: None, clusterIPs: [None]}, 'ip-address .clusterIPs[1]']
    - [externalIPs, [127.0.0.1], [192.0.2.1], 'unreachable-ip [0]']
    - [ipFamilies, [IPv4, IPv4], [IPv4], 'duplicate [1]']
    - [., {ports: ~}, {ports: ~, clusterIP: None}, service-ports .ports]
    - [., {type: NodePort, clusterIP: None}, {type: ClusterIP, clusterIP: None}, headless-service .clusterIP]
    - [., {externalTrafficPolicy: Local}, {externalTrafficPolicy: Local, externalIPs: [192.0.2.1]}, internal-service .externalTrafficPolicy]
    - [., {sessionAffinity: ClientIP, sessionAffinityConfig: &long {clientIP: {timeoutSeconds: 86401}}}, {sessionAffinityConfig: *long}, out-of-range .sessionAffinityConfig.clientIP.timeoutSeconds]
    - [., {loadBalancerClass: a}, {loadBalancerClass: a, type: LoadBalancer}, not-allowed-if .loadBalancerClass]
    - [., {loadBalancerSourceRanges: [10.0.0.0/8]}, {loadBalancerSourceRanges: []}, not-allowed-if .loadBalancerSourceRanges]
    - [., {allocateLoadBalancerNodePorts: true}, {allocateLoadBalancerNodePorts: true, type: LoadBalancer}, not-allowed-if .allocateLoadBalancerNodePorts]
    - [ports.0.port, 0, 1, out-of-range]
    - [ports.0.name, a.b, !text 63, dns-label]
    - [ports.0.appProtocol, a b, kubernetes.io/h2c, qualified-name]
    - [ports.0.protocol, tcp, TCP, enum]
    - [ports.0.targetPort, "8080", "", port]
    - [ports.0.targetPort, 65536, 0, out-of-range]
    - [ports.0.nodePort, 30080, 0, internal-service]
    - [ports, [{port: 1, name: a}, {port: 2}], [{port: 1, name: a}, {port: 2, name: b}], 'unnamed-port [1].name']
    - [ports, [{port: 1, name: a}, {port: 2, name: a}], [{port: 1, name: a}, {port: 2, name: b}], 'duplicate [1].name']
    - [ports, [{port: 1, name: a}, {port: 1, name: b, protocol: TCP}], [{port: 1, name: a}, {port: 1, name: b, protocol: UDP}], 'duplicate [1].port']
- object: service
  at: spec
  with: {type: LoadBalancer}
  cases:
    - [loadBalancerClass, a b, a.com/b, qualified-name]
    - [loadBalancerSourceRanges, [10.0.0.1], [10.0.0.1/32], 'cidr [0]']
    - [ports, [{port: 1, name: a, nodePort: 30080}, {port: 2, name: b, nodePort: 30080}], [{port: 1, name: a, nodePort: 0}, {port: 2, name: b, nodePort: 0}], 'duplicate [1].nodePort']
    - [., {healthCheckNodePort: 30081}, {healthCheckNodePort: 30081, externalTrafficPolicy: Local}, health-check-port .healthCheckNodePort]
- object: service
  at: spec
  with: {type: ExternalName, externalName: a.example, ports: ~}
  cases:
    - [externalName, ~, a, required-if]
    - [externalName, "https://a.example", a.example., dns-subdomain]
    - [clusterIP, None, "", not-allowed-if]
- object: endpoints
  at: subsets.0
  cases:
    - [., {addresses: ~}, {addresses: ~, notReadyAddresses: [{ip: 10.0.0.1}]}, needs-one-of]
    - [addresses.0.ip, a.example, 10.0.0.2, ip-address]
    - [addresses.0.hostname, A, a, dns-label]
    - [addresses.0.nodeName, A, a, dns-subdomain]
    - [ports.0.protocol, udp, UDP, enum]
- object: endpoint-slice
  cases:
    - [endpoints.0.addresses, [a.example], [10.0.0.2], 'ip-address [0]']
    - [addressType, IPv6, IPv4, 'ip-address endpoints[0].addresses[0]']
    - [ports.0.protocol, udp, UDP, enum]
- {object: service-cidr, cases: [[spec.cidrs, [10.200.0.0], [10.200.0.0/28], 'cidr [0]']]}
- object: ingress
  at: spec
  cases:
    - [ingressClassName, Nginx, nginx, dns-subdomain]
    - [., {rules: ~}, {rules: ~, defaultBackend: {resource: {kind: A, name: a}}}, needs-one-of]
    - [rules.0.host, "https://a.example", "*.a.example", host]
    - [rules.0.host, 10.0.0.1, "", host]
    - [rules.0.host, "a.*.example", a.b.example, host]
    - [tls, [{hosts: [A.example]}], [{hosts: [a.example]}], 'host [0].hosts[0]']
    - [tls, [{secretName: a_b}], [{secretName: ""}], 'dns-subdomain [0].secretName']
- object: ingress
  with: {metadata: {name: a, annotations: {kubernetes.io/ingress.class: a}}}
  cases: [[spec.ingressClassName, b, a, ingress-class]]
- object: ingress
  at: spec.rules.0.http.paths.0
  cases:
    - [path, api, /api, absolute-path]
    - [path, /a//b, /a/b/, ingress-path]
    - [path, /a/.., /a/..b, ingress-path]
    - [., {path: ~}, {path: ~, pathType: ImplementationSpecific}, required-if .path]
    - [backend.resource, {kind: A, name: a}, ~, conflicting-fields]
    - [backend, {}, {resource: {kind: A, name: a}}, needs-one-of]
    - [backend.service.name, a.b, a-b, dns-label]
    - [backend.service.port, {name: a, number: 80}, {name: a, number: 0}, backend-port]
    - [backend.service.port, {name: "80"}, {name: http}, port-name .name]
    - [backend.service.port.number, 65536, 65535, out-of-range]
- object: ingress-class
  at: spec
  cases:
    - [controller, nginx, k8s.io/nginx, controller-name]
    - [parameters.scope, cluster, Cluster, enum]
    - [parameters.scope, Namespace, ~, required-if spec.parameters.namespace]
    - [parameters, {kind: A, name: a, namespace: a}, {kind: A, name: a, namespace: a, scope: Namespace}, not-allowed-if .namespace]
- object: network-policy
  at: spec
  cases:
    - [policyTypes, [Ingress, Egress, Egress], [Egress, Egress], too-many]
    - [ingress.0.ports.0.port, "80", http, port]
    - [ingress.0.ports.0.protocol, udp, UDP, enum]
    - [ingress.0.ports.0.endPort, 65536, 65535, out-of-range]
    - [ingress.0.ports.0.endPort, 79, 80, port-range]
    - [ingress.0.ports.0, {port: http, endPort: 90}, {}, port-range .endPort]
    - [ingress.0.from, [{}], [], 'needs-one-of [0]']
    - [ingress.0.from.0, {podSelector: {}, ipBlock: &block {cidr: 10.0.0.0/8}}, {podSelector: {}, namespaceSelector: {}}, conflicting-fields .ipBlock]
    - [ingress.0.from.0, {namespaceSelector: {}, ipBlock: *block}, {ipBlock: *block}, conflicting-fields .ipBlock]
    - [ingress.0.from.0, {ipBlock: {cidr: 10.0.0.0/33}}, {ipBlock: {cidr: "::/0"}}, cidr .ipBlock.cidr]
    - [ingress.0.from.0, {ipBlock: {<<: *block, except: [10.0.0.1]}}, {ipBlock: {<<: *block, except: [10.0.0.1/32]}}, 'cidr .ipBlock.except[0]']
    - [ingress.0.from.0, {ipBlock: {<<: *block, except: [11.0.0.0/16]}}, {ipBlock: {<<: *block, except: [10.0.0.0/9]}}, 'cidr-exception .ipBlock.except[0]']
