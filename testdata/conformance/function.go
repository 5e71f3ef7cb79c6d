package tictactoe

import "bytes"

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

func solution(n int, moves [][3]int) (answers []bool) {
	tallies := []tally{newTally(n), newTally(n)}
	for _, move := range moves {
		row, col, held := move[0], move[1], &tallies[move[2]-1]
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
		answers = append(answers, held.rows[row] == n || held.cols[col] == n || held.main == n || held.anti == n)
	}
	return answers
}
