apiVersion: apps/v1
kind: Deployment
metadata:
  name: fabricwatch-compare
  labels: {fabricwatch.io/tier: service}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: compare}
  template:
    metadata:
      labels: {app.kubernetes.io/component: compare}
    spec:
      containers:
        - name: main
          image: fabricwatch-compare
          env:
            - name: FABRICWATCH_DB_PASSWORD
              valueFrom:
                secretKeyRef: {name: fabricwatch-database, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: fabricwatch-compare
spec:
  selector: {app.kubernetes.io/component: compare}
  ports:
    - {name: http, port: 8080}
