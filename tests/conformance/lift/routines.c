/* Functions of the kinds that games have, for cc65 to compile. Each is called a few times. */
#include <string.h>

unsigned char board[64];
int score;
char name[12];
struct unit { unsigned char column, row; signed char facing; int fuel; } units[6];

unsigned gcd(unsigned first, unsigned second) {
  while (second) { unsigned rest = first % second; first = second; second = rest; }
  return first;
}

int clamp(int value, int least, int most) {
  return value < least ? least : value > most ? most : value;
}

unsigned char count(unsigned char piece) {
  unsigned char index, found = 0;
  for (index = 0; index < sizeof board; ++index) if (board[index] == piece) ++found;
  return found;
}

void steer(struct unit *unit, unsigned char key) {
  switch (key) {
    case 'L': unit->facing--; break;
    case 'R': unit->facing++; break;
    case 'F': unit->column += unit->facing; unit->fuel -= 3; break;
    default: score -= 10;
  }
}

unsigned fibonacci(unsigned char nth) {
  return nth < 2 ? nth : fibonacci(nth - 1) + fibonacci(nth - 2);
}

long scale(int value, int factor) {
  return (long)value * factor >> 3;
}

unsigned char rename_to(const char *text) {
  strncpy(name, text, sizeof name - 1);
  return strlen(name);
}

int main(void) {
  unsigned char turn;
  for (turn = 0; turn < 4; ++turn) {
    board[turn * 7] = turn;
    score += gcd(84, 18 + turn) + clamp(score, -5, 40 * turn) + count(turn) + fibonacci(turn + 2);
    steer(&units[turn], "LRF?"[turn]);
    score += (int)scale(score, -3) + rename_to(turn & 1 ? "PANZER" : "T34");
  }
  for (;;) {}
  return 0;
}
