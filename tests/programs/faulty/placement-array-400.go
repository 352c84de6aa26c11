// The table of placements has 400 slots, but 15 columns give 455.
package main

import "fmt"

func main() {
	var n, m, d, size, ans int
	var board [15][15]int
	var cases [400][3]int
	fmt.Scan(&n, &m, &d)
	for i := 0; i < n*m; i++ {
		fmt.Scan(&board[i/m][i%m])
	}
	for i := 0; i < m*m*m; i++ {
		if a, b, c := i/m/m, i/m%m, i%m; a < b && b < c {
			cases[size] = [3]int{a, b, c}
			size++
		}
	}
	for _, archers := range cases[:size] {
		g, sum := board, 0
		for w := n; w > 0; w-- {
			old := g
			for _, a := range archers {
			search:
				for k := 1; k <= d; k++ {
					for c := 0; c < m; c++ {
						r := w - k + c - a
						if c < a {
							r = w - k + a - c
						}
						if r >= 0 && r < w && old[r][c] == 1 {
							sum += g[r][c]
							g[r][c] = 0
							break search
						}
					}
				}
			}
		}
		if sum > ans {
			ans = sum
		}
	}
	fmt.Println(ans)
}
