// Plays the lowest code that fits every clue so far.
//
// cc -O2 -o bot examples/bot.c && mastermind arena -- ./bot
#include <stdio.h>
#include <string.h>

static int pegs, colors, repeats, rows;
static int code[16], guesses[99][16], blacks[99], whites[99];

static int fits(int row) {
  int black = 0, common = 0, spare[20] = {0};
  for (int slot = 0; slot < pegs; slot++) spare[code[slot]]++;
  for (int slot = 0; slot < pegs; slot++) {
    black += code[slot] == guesses[row][slot];
    common += spare[guesses[row][slot]]-- > 0;
  }
  return black == blacks[row] && common - black == whites[row];
}

static int is_possible(void) {
  for (int slot = 0; slot < pegs && !repeats; slot++)
    for (int other = 0; other < slot; other++)
      if (code[slot] == code[other]) return 0;
  for (int row = 0; row < rows; row++)
    if (!fits(row)) return 0;
  return 1;
}

// Counts up, as an odometer does.
static void advance(void) {
  for (int slot = pegs - 1; slot >= 0 && ++code[slot] == colors; slot--) code[slot] = 0;
}

int main(void) {
  char line[64];
  while (fgets(line, sizeof line, stdin)) {
    if (sscanf(line, "new %d %d %d", &pegs, &colors, &repeats) == 3) {
      rows = 0;
      memset(code, 0, sizeof code);
    } else {
      sscanf(line, "%d %d", &blacks[rows], &whites[rows]);
      if (blacks[rows] == pegs) continue;
      memcpy(guesses[rows++], code, sizeof code);
    }
    while (!is_possible()) advance();
    for (int slot = 0; slot < pegs; slot++) printf("%d%c", code[slot], slot + 1 < pegs ? ' ' : '\n');
    fflush(stdout);
  }
}
