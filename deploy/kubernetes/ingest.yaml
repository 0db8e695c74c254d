apiVersion: apps/v1
kind: Deployment
metadata:
  name: fabricwatch-ingest
  labels: {fabricwatch.io/tier: service}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: ingest}
  template:
    metadata:
      labels: {app.kubernetes.io/component: ingest}
    spec:
      containers:
        - name: main
          image: fabricwatch-ingest
---
apiVersion: v1
kind: Service
metadata:
  name: fabricwatch-ingest
spec:
  selector: {app.kubernetes.io/component: ingest}
  ports:
    - {name: http, port: 8080}
