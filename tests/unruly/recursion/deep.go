// Recurses $DEPTH calls deep, and answers.
package main

import (
	"fmt"
	"os"
	"strconv"
)

func down(n int) int {
	if n == 0 {
		return 6
	}
	return down(n - 1)
}

func main() {
	n, _ := strconv.Atoi(os.Getenv("DEPTH"))
	fmt.Println(down(n))
}
