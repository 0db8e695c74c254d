- hosts: gpu[001-016]
  link: nvlink
  topology: switched
  gbps: 3600
  adapters: [mlx5_0, mlx5_1]
- link: pcie
