apiVersion: apps/v1
kind: Deployment
metadata:
  name: fabricwatch-topology
  labels: {fabricwatch.io/tier: service}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: topology}
  template:
    metadata:
      labels: {app.kubernetes.io/component: topology}
    spec:
      containers:
        - name: main
          image: fabricwatch-topology
          env:
            - name: FABRICWATCH_DB_PASSWORD
              valueFrom:
                secretKeyRef: {name: fabricwatch-database, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: fabricwatch-topology
spec:
  selector: {app.kubernetes.io/component: topology}
  ports:
    - {name: http, port: 8080}
