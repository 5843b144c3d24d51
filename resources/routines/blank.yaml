description: A routine of your own
project: .

prompt: |
  Summarise what changed in this project during the last day, in five lines at the
  most.

permission_mode: plan
max_budget_usd: 0.50
