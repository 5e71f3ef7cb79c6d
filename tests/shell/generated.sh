# shellcheck shell=bash
# Generated solutions: a right one is never failed, a wrong one is never AC, and most get a verdict.

# A seed for each bug and some without, from a stretch with a wide spread of habits. The groups
# between them meet every bug.
test_sample() {
    needs python3
    python3 -B "$ROOT/tests/generated/check.py" gridjudge --seed 116 --keep "$BUILD_DIR/generated" \
        --group rows --group anti-diagonal --group empty-lines --group last-cell-win \
        --group draws --group invalid-moves --group off-the-board
}
