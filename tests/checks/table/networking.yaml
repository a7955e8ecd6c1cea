- object: service
  at: spec
  cases:
    - [selector, {a: b c}, {a: b}]
    - [type, Nodeport, NodePort]
    - [sessionAffinity, ClientIp, ClientIP]
    - [internalTrafficPolicy, local, Local]
    - [ipFamilyPolicy, singleStack, SingleStack]
    - [trafficDistribution, preferClose, PreferClose]
    - [clusterIP, none, None]
    - [., {clusterIP: None, clusterIPs: [None, a]}, {clusterIP: None, clusterIPs: [None]}]
    - [externalIPs, [127.0.0.1], [192.0.2.1]]
    - [ipFamilies, [IPv4, IPv4], [IPv4]]
    - [., {ports: ~}, {ports: ~, clusterIP: None}]
    - [., {type: NodePort, clusterIP: None}, {type: ClusterIP, clusterIP: None}]
    - [., {externalTrafficPolicy: Local}, {externalTrafficPolicy: Local, externalIPs: [192.0.2.1]}]
    - [., {sessionAffinity: ClientIP, sessionAffinityConfig: &long {clientIP: {timeoutSeconds: 86401}}}, {sessionAffinityConfig: *long}]
    - [., {loadBalancerClass: a}, {loadBalancerClass: a, type: LoadBalancer}]
    - [., {loadBalancerSourceRanges: [10.0.0.0/8]}, {loadBalancerSourceRanges: []}]
    - [., {allocateLoadBalancerNodePorts: true}, {allocateLoadBalancerNodePorts: true, type: LoadBalancer}]
    - [ports.0.port, 0, 1]
    - [ports.0.name, a.b, !text 63]
    - [ports.0.appProtocol, a b, kubernetes.io/h2c]
    - [ports.0.protocol, tcp, TCP]
    - [ports.0.targetPort, "8080", ""]
    - [ports.0.targetPort, 65536, 0]
    - [ports.0.nodePort, 30080, 0]
    - [ports, [{port: 1, name: a}, {port: 2}], [{port: 1, name: a}, {port: 2, name: b}]]
    - [ports, [{port: 1, name: a}, {port: 2, name: a}], [{port: 1, name: a}, {port: 2, name: b}]]
    - [ports, [{port: 1, name: a}, {port: 1, name: b, protocol: TCP}], [{port: 1, name: a}, {port: 1, name: b, protocol: UDP}]]
- object: service
  at: spec
  with: {type: LoadBalancer}
  cases:
    - [loadBalancerClass, a b, a.com/b]
    - [loadBalancerSourceRanges, [10.0.0.1], [10.0.0.1/32]]
    - [ports, [{port: 1, name: a, nodePort: 30080}, {port: 2, name: b, nodePort: 30080}], [{port: 1, name: a, nodePort: 0}, {port: 2, name: b, nodePort: 0}]]
    - [., {healthCheckNodePort: 30081}, {healthCheckNodePort: 30081, externalTrafficPolicy: Local}]
- object: service
  at: spec
  with: {type: ExternalName, externalName: a.example, ports: ~}
  cases:
    - [externalName, ~, a]
    - [externalName, "https://a.example", a.example.]
    - [clusterIP, None, ""]
- object: endpoints
  at: subsets.0
  cases:
    - [., {addresses: ~}, {addresses: ~, notReadyAddresses: [{ip: 10.0.0.1}]}]
    - [addresses.0.ip, a.example, 10.0.0.2]
    - [addresses.0.hostname addresses.0.nodeName, A, a]
    - [ports.0.protocol, udp, UDP]
- object: endpoint-slice
  cases:
    - [endpoints.0.addresses, [a.example], [10.0.0.2]]
    - [addressType, IPv6, IPv4]
    - [ports.0.protocol, udp, UDP]
- {object: service-cidr, cases: [[spec.cidrs, [10.200.0.0], [10.200.0.0/28]]]}
- object: ingress
  at: spec
  cases:
    - [ingressClassName, Nginx, nginx]
    - [., {rules: ~}, {rules: ~, defaultBackend: {resource: {kind: A, name: a}}}]
    - [rules.0.host, "https://a.example", "*.a.example"]
    - [rules.0.host, 10.0.0.1, ""]
    - [rules.0.host, "a.*.example", a.b.example]
    - [tls, [{hosts: [A.example]}], [{hosts: [a.example]}]]
    - [tls, [{secretName: a_b}], [{secretName: ""}]]
- object: ingress
  with: {metadata: {name: a, annotations: {kubernetes.io/ingress.class: a}}}
  cases: [[spec.ingressClassName, b, a]]
- object: ingress
  at: spec.rules.0.http.paths.0
  cases:
    - [path, api, /api]
    - [path, /a//b, /a/b/]
    - [path, /a/.., /a/..b]
    - [., {path: ~}, {path: ~, pathType: ImplementationSpecific}]
    - [backend.resource, {kind: A, name: a}, ~]
    - [backend, {}, {resource: {kind: A, name: a}}]
    - [backend.service.name, a.b, a-b]
    - [backend.service.port, {name: a, number: 80}, {name: a, number: 0}]
    - [backend.service.port, {name: "80"}, {name: http}]
    - [backend.service.port.number, 65536, 65535]
- object: ingress-class
  at: spec
  cases:
    - [controller, nginx, k8s.io/nginx]
    - [parameters.scope, cluster, Cluster]
    - [parameters.scope, Namespace, ~]
    - [parameters, {kind: A, name: a, namespace: a}, {kind: A, name: a, namespace: a, scope: Namespace}]
- object: network-policy
  at: spec
  cases:
    - [policyTypes, [Ingress, Egress, Egress], [Egress, Egress]]
    - [ingress.0.ports.0.port, "80", http]
    - [ingress.0.ports.0.protocol, udp, UDP]
    - [ingress.0.ports.0.endPort, 65536, 65535]
    - [ingress.0.ports.0.endPort, 79, 80]
    - [ingress.0.ports.0, {port: http, endPort: 90}, {}]
    - [ingress.0.from, [{}], []]
    - [ingress.0.from.0, {podSelector: {}, ipBlock: &block {cidr: 10.0.0.0/8}}, {podSelector: {}, namespaceSelector: {}}]
    - [ingress.0.from.0, {namespaceSelector: {}, ipBlock: *block}, {ipBlock: *block}]
    - [ingress.0.from.0, {ipBlock: {cidr: 10.0.0.0/33}}, {ipBlock: {cidr: "::/0"}}]
    - [ingress.0.from.0, {ipBlock: {<<: *block, except: [10.0.0.1]}}, {ipBlock: {<<: *block, except: [10.0.0.1/32]}}]
    - [ingress.0.from.0, {ipBlock: {<<: *block, except: [11.0.0.0/16]}}, {ipBlock: {<<: *block, except: [10.0.0.0/9]}}]
