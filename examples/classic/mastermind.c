/*
 * Mastermind. The computer draws a secret code, and you try to guess it.
 * After each guess it tells you how many of your pegs match.
 *
 *     cc -std=c99 -Wall -Wextra -Werror -o game mastermind.c
 *     ./game
 *
 * Each function has a contract. It may assume its pre-condition, and it must
 * deliver its post-condition. A "code" is an array of NUM_PEGS colors, and a
 * color is a number from 0 to NUM_COLORS - 1.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define NUM_PEGS 4
#define NUM_COLORS 6
#define MAX_TURNS 10

/* Stands in for a peg that has been counted. No color is negative. */
#define USED (-1)

void fillBoard(int board[]);
void getUserGuess(int board[]);
int numPerfectMatches(int board[], int answer[]);
void copyArray(int dest[], int source[], int length);
void markOutCorrect(int board[], int answer[]);
int numWrongPlaceMatches(int board[], int answer[]);
void greeting(void);
void printArray(int array[], int length);
void printWinner(int num_turns, int num_seconds);

int main(void) {
    int answer[NUM_PEGS];
    int guess[NUM_PEGS];
    time_t start = time(NULL);

    /* Seed once. Seeding before each peg would draw the same color each time. */
    srand((unsigned)start);
    fillBoard(answer);
    greeting();

    for (int turn = 1; turn <= MAX_TURNS; turn++) {
        getUserGuess(guess);
        int perfect = numPerfectMatches(guess, answer);
        int imperfect = numWrongPlaceMatches(guess, answer);
        printf("You have %d perfect matches and %d imperfect matches.\n", perfect, imperfect);
        if (perfect == NUM_PEGS) {
            printWinner(turn, (int)difftime(time(NULL), start));
            return 0;
        }
    }

    printf("Sorry, you have exceeded the maximum number of turns. You lose.\n");
    printf("Here is the winning board: ");
    printArray(answer, NUM_PEGS);
    return 0;
}

/*
 * Pre-condition:  board has room for NUM_PEGS colors, and srand has been called.
 * Post-condition: board is a random code. A color may occur more than once.
 */
void fillBoard(int board[]) {
    for (int slot = 0; slot < NUM_PEGS; slot++) {
        board[slot] = rand() % NUM_COLORS;
    }
}

/*
 * Pre-condition:  board has room for NUM_PEGS colors, and the player types that
 *                 many colors, with spaces between them.
 * Post-condition: board is the code that was typed. If the input has no more
 *                 numbers, the program has ended.
 */
void getUserGuess(int board[]) {
    /* Through a pipe, what was printed would otherwise wait in a buffer. */
    fflush(stdout);
    for (int slot = 0; slot < NUM_PEGS; slot++) {
        if (scanf("%d", &board[slot]) != 1) {
            fprintf(stderr, "A guess is %d numbers.\n", NUM_PEGS);
            exit(EXIT_FAILURE);
        }
    }
}

/*
 * Pre-condition:  board and answer are codes.
 * Post-condition: Returns the number of slots in which both have the same
 *                 color. Neither code is changed.
 */
int numPerfectMatches(int board[], int answer[]) {
    int matches = 0;
    for (int slot = 0; slot < NUM_PEGS; slot++) {
        if (board[slot] == answer[slot]) {
            matches++;
        }
    }
    return matches;
}

/*
 * Pre-condition:  dest and source each have at least length items.
 * Post-condition: The first length items of dest equal those of source, which
 *                 is not changed.
 */
void copyArray(int dest[], int source[], int length) {
    for (int i = 0; i < length; i++) {
        dest[i] = source[i];
    }
}

/*
 * Pre-condition:  board and answer are codes that may be overwritten.
 * Post-condition: Each slot in which they had the same color is USED in both.
 *                 The other slots are not changed.
 */
void markOutCorrect(int board[], int answer[]) {
    for (int slot = 0; slot < NUM_PEGS; slot++) {
        if (board[slot] == answer[slot]) {
            board[slot] = USED;
            answer[slot] = USED;
        }
    }
}

/*
 * Pre-condition:  board and answer are codes.
 * Post-condition: Returns the number of right colors in wrong slots. A perfect
 *                 match is not counted, and no peg of either code is counted
 *                 twice. Neither code is changed.
 */
int numWrongPlaceMatches(int board[], int answer[]) {
    int guessLeft[NUM_PEGS];
    int answerLeft[NUM_PEGS];
    int matches = 0;

    /* Pegs are marked out in copies, since the next turn needs the whole answer. */
    copyArray(guessLeft, board, NUM_PEGS);
    copyArray(answerLeft, answer, NUM_PEGS);
    markOutCorrect(guessLeft, answerLeft);

    for (int slot = 0; slot < NUM_PEGS; slot++) {
        for (int other = 0; other < NUM_PEGS; other++) {
            if (guessLeft[slot] != USED && guessLeft[slot] == answerLeft[other]) {
                /* Both pegs are used up, so that neither can match again. */
                guessLeft[slot] = USED;
                answerLeft[other] = USED;
                matches++;
            }
        }
    }
    return matches;
}

/*
 * Pre-condition:  None.
 * Post-condition: The greeting is printed in the assignment's words, "ahs" too.
 */
void greeting(void) {
    printf("Welcome to MasterMind!!!\n");
    printf("At each turn, you will enter your guess for the playing board.\n");
    printf("A valid guess ahs %d values in between 0 and %d.\n", NUM_PEGS, NUM_COLORS - 1);
    printf("Each guess will have each number within the guess separated by a\n");
    printf("space.\n");
    printf("When you are ready, enter your first guess.\n");
    printf("From that point on, you will be told how many perfect and\n");
    printf("imperfect matches you have.\n");
    printf("After this message, you should guess again. You have %d chances,\n", MAX_TURNS);
    printf("good luck!\n");
}

/*
 * Pre-condition:  array has at least length items.
 * Post-condition: They are printed with spaces between them, and the line is
 *                 ended.
 */
void printArray(int array[], int length) {
    for (int i = 0; i < length; i++) {
        if (i > 0) {
            printf(" ");
        }
        printf("%d", array[i]);
    }
    printf("\n");
}

/*
 * Pre-condition:  num_turns is at least 1, and num_seconds is not negative.
 * Post-condition: The winning line is printed, with the time as M:SS.
 */
void printWinner(int num_turns, int num_seconds) {
    int minutes = num_seconds / 60;
    int seconds = num_seconds % 60;
    printf("You have won the game in %d turns and %d:%02d!!!\n", num_turns, minutes, seconds);
}
