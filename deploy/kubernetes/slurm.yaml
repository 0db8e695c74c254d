apiVersion: apps/v1
kind: Deployment
metadata:
  name: fabricwatch-slurm
  labels: {fabricwatch.io/tier: service}
spec:
  # The volume can be on only one node at a time.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: slurm}
  template:
    metadata:
      labels: {app.kubernetes.io/component: slurm}
    spec:
      containers:
        - name: main
          image: fabricwatch-slurm
          env:
            - {name: FABRICWATCH_SLURM_DIR, value: /var/lib/fabricwatch/slurm}
            - {name: QUARKUS_CONFIG_LOCATIONS, value: /etc/fabricwatch/slurm/slurm.properties}
          volumeMounts:
            - {name: exports, mountPath: /var/lib/fabricwatch/slurm}
            - {name: settings, mountPath: /etc/fabricwatch/slurm, readOnly: true}
      volumes:
        - name: exports
          persistentVolumeClaim: {claimName: fabricwatch-slurm}
        - name: settings
          configMap: {name: fabricwatch-slurm}
---
apiVersion: v1
kind: Service
metadata:
  name: fabricwatch-slurm
spec:
  selector: {app.kubernetes.io/component: slurm}
  ports:
    - {name: http, port: 8080}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: fabricwatch-slurm
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
