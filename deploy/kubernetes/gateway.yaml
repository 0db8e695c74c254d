apiVersion: apps/v1
kind: Deployment
metadata:
  name: fabricwatch-gateway
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/component: gateway}
    spec:
      containers:
        - name: main
          image: nginx:1.30-alpine
          command: [nginx, -e, stderr, -p, /tmp, -c, /etc/fabricwatch/nginx/nginx.conf]
          readinessProbe:
            httpGet: {path: /q/health/live, port: http}
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
          resources:
            requests: {cpu: 50m, memory: 32Mi}
            limits: {memory: 128Mi}
          volumeMounts:
            - {name: settings, mountPath: /etc/fabricwatch/nginx, readOnly: true}
      volumes:
        - name: settings
          configMap: {name: fabricwatch-gateway}
---
apiVersion: v1
kind: Service
metadata:
  name: fabricwatch-gateway
spec:
  selector: {app.kubernetes.io/component: gateway}
  ports:
    - {name: http, port: 8080}
