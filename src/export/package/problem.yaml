name: Castle Defense
uuid: 30c9da34-c678-4676-96ba-d35f4089c020
source: After problem 17135 of Baekjoon Online Judge
source_url: https://www.acmicpc.net/problem/17135
# The statement, the tests and the programs are under MIT OR Apache-2.0, which the format cannot name.
license: permission
rights_owner: The castle-defense authors
limits:
  memory: 512
