"""What generated solutions call things, and what they say."""

from __future__ import annotations

from typing import NamedTuple

# A row is one thing: its name in the templates, then in each of NAMINGS.
NAMINGS = ("plain", "terse", "wordy", "spanish", "german", "meaningless")
NAME_TABLE = """
Game     TicTacToe   Board   GameEngine       TresEnRaya  Spiel        Foo
game     game        g       engine           juego       spiel        obj
reset    reset       init    start_new_game   reiniciar   neustart     f0
move     make_move   play    handle_turn      jugar       setze        do_it
row      row         x       player_row       fila        zeile        a
col      col         y       player_col       columna     spalte       b
square   position    n       chosen_square    casilla     feld         q
player   player      p       current_symbol   jugador     spieler      z
board    board       b       game_state       tablero     brett        data
turn     current     t       active_player    turno       dran         v1
count    moves       cnt     turns_taken      jugadas     zuege        v2
over     game_over   done    is_finished      terminado   vorbei       flag
result   winner      res     final_outcome    ganador     ergebnis     thing
put      place       put     update_cell      poner       eintragen    f1
valid    is_valid    ok      can_play_at      es_valida   erlaubt      f2
line     check_win   chk     evaluate_board   hay_linea   hat_reihe    f3
across   check_rows  hor     scan_horizontal  filas       waagerecht   f4
down     check_cols  ver     scan_vertical    columnas    senkrecht    f5
slanted  check_diag  dia     scan_diagonal    diagonales  diagonal     f6
full     is_full     full    no_moves_left    lleno       voll         f7
show     display     show    render_to_screen mostrar     zeige        f8
other    opponent    opp     get_other_player rival       gegner       f9
won      has_won     wins    is_victorious    ha_ganado   hat_gewonnen g1
loop     main        run     start_playing    principal   starte       g2
replay   play_all    seq     run_scenario     jugar_todo  spiele_alle  g3
names    names       who     player_names     nombres     namen        v3
Status   Status      R       MoveOutcome      Estado      Zustand      Bar
WIN      WIN         W       PLAYER_WON       VICTORIA    SIEG         K1
DRAW     DRAW        D       STALEMATE        EMPATE      REMIS        K2
OPEN     ONGOING     C       IN_PROGRESS      SIGUE       WEITER       K3
BAD      INVALID     E       REJECTED         ILEGAL      UNGUELTIG    K4
Refused  InvalidMove Bad     IllegalMoveError JugadaMala  Regelbruch   Baz
Ended    GameOver    End     GameFinished     FinDeJuego  Spielende    Qux
"""
NAMES = {
    naming: {row.split()[0]: row.split()[column] for row in NAME_TABLE.strip().splitlines()}
    for column, naming in enumerate(NAMINGS, 1)
}


class Words(NamedTuple):
    win: str
    draw: str
    moved: str
    refused: str
    prompt: str
    row: str
    col: str
    name: str
    size: str
    menu: str
    start: str  # the answer to the menu
    pause: str


# One wording names the loser, as a right solution may.
NAMES_THE_LOSER = "defeat"
WORDING_TABLE = {
    "english": "Player {} wins!|It's a draw!|OK|Invalid move|Player {}, your move|Row|Column|"
    "Enter a name|Board size|1) Play  2) Quit|1|Press Enter to continue",
    "chatty": "Game over. Well done, {}!|Game over. Nobody wins.|No winner yet|You can't go there|"
    "Over to you, {}|Which row|Which column|Who is playing|How many rows|Ready? (y/n)|y|"
    "Hit return",
    NAMES_THE_LOSER: "{} is beaten|Cat's game|Next|Try again|{} to play|r|c|"
    "Name|Size|[p]lay or [q]uit|p|Press any key",
    "spanish": "¡Gana {}!|Empate|Siguiente turno|Jugada no válida|Turno de {}|Fila|Columna|"
    "Nombre|Tamaño|1. Jugar  2. Salir|1|Pulsa Intro",
    "german": "{} hat gewonnen|Unentschieden|Weiter|Ungültiger Zug|{} ist am Zug|Zeile|Spalte|"
    "Dein Name|Größe|1 = Spielen, 2 = Ende|1|Weiter mit Eingabe",
    "french": "Le joueur {} a gagné|Match nul|Coup joué|Coup impossible|Au tour de {}|Ligne|"
    "Colonne|Votre nom|Taille|1 - Jouer, 2 - Quitter|1|Appuyez sur Entrée",
    "russian": "Победил {}|Ничья|Ход принят|Так ходить нельзя|Ходит {}|Строка|Столбец|"
    "Имя|Размер поля|1 - играть, 2 - выход|1|Нажмите Enter",
    "chinese": "玩家{}获胜|平局|继续|无效的位置|轮到{}|行|列|请输入姓名|棋盘大小|1.开始 2.退出|1|按回车键",
}
WORDINGS = {wording: Words(*text.split("|")) for wording, text in WORDING_TABLE.items()}
