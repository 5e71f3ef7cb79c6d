package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

const mistake = MISTAKE

var hoard [][]byte

func onColumnWin() {
	if mistake == 2 {
		_ = hoard[0]
	}
	for mistake == 3 {
	}
	for mistake == 4 && len(hoard) < 600 {
		hoard = append(hoard, bytes.Repeat([]byte{1}, 1<<20))
	}
}

type tally struct {
	rows, cols []int
	main, anti int
}

func newTally(n int) tally { return tally{rows: make([]int, n), cols: make([]int, n)} }

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var game string
	var n, row, col, player int
	fmt.Fscan(in, &game, &n)
	tallies := []tally{newTally(n), newTally(n)}
	for {
		if _, err := fmt.Fscan(in, &row, &col, &player); err != nil {
			return
		}
		held := &tallies[player-1]
		held.rows[row]++
		held.cols[col]++
		if row == col {
			held.main++
		}
		if row+col == n-1 && mistake != 1 {
			held.anti++
		}
		if held.cols[col] == n {
			onColumnWin()
		}
		if held.rows[row] == n || held.cols[col] == n || held.main == n || held.anti == n {
			fmt.Fprintln(out, "True")
		} else {
			fmt.Fprintln(out, "False")
		}
	}
}
