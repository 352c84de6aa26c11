// Right: walks each ring of distance from the left, with the wall moving up.
package main

import "fmt"

var n, m, d int

func aim(g *[15][15]int, wall, a int) *int {
	for dist := 1; dist <= d; dist++ {
		for dx := 1 - dist; dx < dist; dx++ {
			r, c := wall-dist+dx, a+dx
			if dx < 0 {
				r = wall - dist - dx
			}
			if r >= 0 && c >= 0 && c < m && g[r][c] == 1 {
				return &g[r][c]
			}
		}
	}
	return new(int)
}

func main() {
	var board [15][15]int
	fmt.Scan(&n, &m, &d)
	for i := 0; i < n*m; i++ {
		fmt.Scan(&board[i/m][i%m])
	}
	ans := 0
	for a := 0; a < m; a++ {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				g, kills := board, 0
				for w := n; w > 0; w-- {
					for _, p := range []*int{aim(&g, w, a), aim(&g, w, b), aim(&g, w, c)} {
						kills += *p
						*p = 0
					}
				}
				if kills > ans {
					ans = kills
				}
			}
		}
	}
	fmt.Println(ans)
}
