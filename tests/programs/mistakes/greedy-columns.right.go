// Tries only the three fullest columns, ties to the right.
// diagnosis: greedy-columns
package main

import (
	"fmt"
	"math"
	"sort"
)

func main() {
	var n, m, d, kills int
	var g [15][15]int
	var count [15]int
	fmt.Scan(&n, &m, &d)
	for i := 0; i < n*m; i++ {
		fmt.Scan(&g[i/m][i%m])
		count[i%m] += g[i/m][i%m]
	}
	cols := make([]int, m)
	for i := range cols {
		cols[i] = i
	}
	sort.SliceStable(cols, func(i, j int) bool { return count[cols[i]] < count[cols[j]] })
	for wall := n; wall > 0; wall-- {
		before := g
		for _, a := range cols[m-3:] {
			best, y, x := d+1, -1, -1
			for c := 0; c < m; c++ {
				for r := 0; r < wall; r++ {
					if k := wall - r + int(math.Abs(float64(c-a))); before[r][c] == 1 && k < best {
						best, y, x = k, r, c
					}
				}
			}
			if y >= 0 {
				kills += g[y][x]
				g[y][x] = 0
			}
		}
	}
	fmt.Println(kills)
}
