# A site's overlay. Before building it, put two files beside it: users and database-password.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: fabricwatch

resources:
  - ../../deploy

replicas:
  - {name: fabricwatch-ingest, count: 2}
  - {name: fabricwatch-topology, count: 2}
  - {name: fabricwatch-compare, count: 2}
  - {name: fabricwatch-gateway, count: 2}

configMapGenerator:
  - name: fabricwatch-site
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.example:9092
      - FABRICWATCH_DB_URL=jdbc:postgresql://postgres.example:5432/fabricwatch
      - FABRICWATCH_DB_USER=fabricwatch

secretGenerator:
  - name: fabricwatch-access
    files: [users]
  - name: fabricwatch-database
    files: [password=database-password]
