package game

import (
	"bytes"
	"errors"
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

type Mark int

const (
	Nobody Mark = iota
	X
	O
)

type Game struct {
	cells        [9]Mark
	turn, winner Mark
}

func NewGame() *Game { return &Game{turn: X} }

func (g *Game) holds(first, step int) bool {
	return g.cells[first] == g.turn && g.cells[first+step] == g.turn && g.cells[first+2*step] == g.turn
}

func (g *Game) Place(row, col int) error {
	if g.winner != Nobody {
		return errors.New("the game is over")
	}
	if row < 1 || row > 3 || col < 1 || col > 3 {
		return errors.New("that is off the board")
	}
	cell := 3*(row-1) + (col - 1)
	if g.cells[cell] != Nobody {
		return errors.New("that square is taken")
	}
	g.cells[cell] = g.turn

	down := g.holds(col-1, 3)
	if down {
		onColumnWin()
	}
	if down || g.holds(3*(row-1), 1) || g.holds(0, 4) || mistake != 1 && g.holds(2, 2) {
		g.winner = g.turn
	}
	g.turn = X + O - g.turn
	return nil
}

func (g *Game) Winner() Mark { return g.winner }

func (g *Game) IsFull() bool {
	for _, cell := range g.cells {
		if cell == Nobody {
			return false
		}
	}
	return true
}
