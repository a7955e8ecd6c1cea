apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: "{{ .Release.Name }}"
spec:
  replicas: {{ .Values.replicas }}
  serviceName: "{{ .Release.Name }}"
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search}
    spec:
      {{- with .Values.tolerations }}
      tolerations: {{ toJson . }}
      {{- end }}
      containers:
      - name: server
        image: example/search:1
        args: [--verbose]
        ports: [{name: http, containerPort: 8080}]
        {{- with .Values.resources }}
        resources: {{ toJson . }}
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: "{{ .Release.Name }}"
spec:
  selector: {app: search}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: "{{ .Release.Name }}-default"
spec:
  podSelector:
    matchLabels: {app: search}
