apiVersion: 1
providers:
  - name: fabricwatch
    type: file
    options:
      path: /etc/fabricwatch/dashboards
