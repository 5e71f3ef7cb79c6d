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

type Game struct {
	n       int
	tallies [2]tally
}

func Constructor(n int) Game { return Game{n, [2]tally{newTally(n), newTally(n)}} }

func (this *Game) Move(row int, col int, player int) bool {
	n, held := this.n, &this.tallies[player-1]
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
	return held.rows[row] == n || held.cols[col] == n || held.main == n || held.anti == n
}
