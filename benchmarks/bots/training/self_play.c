/* Plays a game against itself, and says what each of its positions turned out to be worth. */

#include "game.h"
#include "features.h"
#include "network.h"
#include "player.h"

enum { MAX_POSITIONS = 400 };

static float chances[MAX_POSITIONS][MAX_SEATS], luck[MAX_POSITIONS][MAX_SEATS];

static void softmax(float *strengths) {
    float whole = 0;
    FOR(seat, setting.seats) whole += strengths[seat] = expf(strengths[seat]);
    FOR(seat, setting.seats) strengths[seat] /= whole;
}

static void describe(const Game *game, float *rows, Stance *stances) {
    FOR(seat, setting.seats) {
        float *row = rows + seat * INPUTS;
        fixed_inputs(game, seat, row, &stances[seat].needs);
        hand_inputs(game->seat[seat].hand, &stances[seat].needs, row + FIXED_INPUTS);
        add_inputs(network.first_bias, row, 0, FIXED_INPUTS, stances[seat].sums);
    }
}

static void note(const Game *game, int position, float *rows) {
    Stance stances[MAX_SEATS];
    describe(game, rows + position * setting.seats * INPUTS, stances);
    FOR(seat, setting.seats) {
        chances[position][seat] = strength_with(&stances[seat], game->seat[seat].hand);
        luck[position][seat] = 0;
    }
    softmax(chances[position]);
}

/* Add a roll's resources to a hand, and return its gold. */
static int harvest(const Game *game, int seat, int total, int *hand) {
    int gold = 0;
    FOR(hex, setting.hexes) if (setting.token[hex] == total && (hex != game->robber || is_shielded(game, seat)))
        *(setting.crop[hex] == GOLD ? &gold : &hand[setting.crop[hex]]) += claim(&game->seat[seat], hex);
    return gold;
}

/* How much better than the average roll this one is. That averages to 0, so it can be taken off the
 * results, which then say more of the play and less of the dice. */
static void weigh_roll(const Game *game, int rolled, float *gains) {
    Stance stances[MAX_SEATS];
    FOR(seat, setting.seats) take_stance(game, seat, &stances[seat]);
    for (int total = 2; total <= 12; total++) {
        float then[MAX_SEATS];
        FOR(seat, setting.seats) {
            int hand[KINDS];
            memcpy(hand, game->seat[seat].hand, sizeof hand);
            if (total == 7 && sum(hand) > setting.hand_limit) FOR(kind, KINDS) hand[kind] = (hand[kind] + 1) / 2;
            int gold = harvest(game, seat, total, hand);
            hand[GRAIN] += gold;
            then[seat] = strength_with(&stances[seat], hand);
        }
        softmax(then);
        FOR(seat, setting.seats) gains[seat] += then[seat] * ((total == rolled) - MIN(total - 1, 13 - total) / 36.0f);
    }
}

static int take_turn(Game *game, int seat, float *gains) {
    int held[KINDS], victim, total = 2 + below(6) + below(6);
    memcpy(held, game->seat[seat].cards, sizeof held);
    int has_played = held[KNIGHT] && claim(&game->seat[seat], game->robber) && try_knight(game, seat);
    weigh_roll(game, total, gains);
    game->next = (seat + 1) % setting.seats;
    FOR(each, setting.seats) {
        int *hand = game->seat[each].hand, gold = harvest(game, each, total, hand);
        if (gold) change_hand(game, each, 1, gold);
        if (total == 7 && sum(hand) > setting.hand_limit) change_hand(game, each, -1, sum(hand) / 2);
    }
    if (total == 7) place_robber(game, seat, &victim), steal(game, seat, victim);
    return act(game, seat, held, has_played);
}

void set_network(const Network *weights) { network = *weights; }

/* Fill in the inputs of each position between turns, and its targets by TD(lambda). Return their number. */
int play(const Setting *chosen, uint64_t seed, float lambda, float noisiness, float *rows, float *targets, int *trades) {
    Game game;
    float whims[MAX_SEATS], result[MAX_SEATS];
    int count = 0, seats = chosen->seats, winner = NONE;
    begin(&game, chosen);
    random_state = seed;
    FOR(seat, seats) whims[seat] = noisiness * uniform() * uniform() * 4;
    FOR(turn, 2 * seats) {
        int seat = turn < seats ? turn : 2 * seats - 1 - turn;
        whim = 2 * whims[seat];
        place_pair(&game, seat, turn >= seats);
        note(&game, count++, rows);
    }
    for (int seat = 0; winner == NONE && count < MAX_POSITIONS; seat = game.next) {
        whim = whims[seat];
        if (!has_won(&game, seat)) *trades += take_turn(&game, seat, luck[count - 1]);
        if (has_won(&game, seat)) winner = seat;
        else note(&game, count++, rows);
    }
    FOR(seat, seats) result[seat] = winner == NONE ? 0.5f * visible_points(&game, seat) : 30.0f * (seat == winner);
    softmax(result);
    for (int position = count - 1; position >= 0; position--) FOR(seat, seats) {
        float target = targets[position * seats + seat] = result[seat] - luck[position][seat];
        result[seat] = lambda * target + (1 - lambda) * chances[position][seat];
    }
    return count;
}

/* For the test of the inputs: those of a position that the real engine reached. The test lists `facts`. */
void inputs_of(const Setting *chosen, const int32_t *facts, float *rows) {
    Game game;
    Stance stances[MAX_SEATS];
    begin(&game, chosen);
    FOR(seat, setting.seats) {
        for (int count = *facts++; count; count--) build(&game, seat, *facts++);
        FOR(kind, 2) for (int count = *facts++; count; count--) lay(&game, seat, kind, *facts++);
        FOR(kind, KINDS) game.seat[seat].hand[kind] = *facts++;
        FOR(kind, KINDS) game.seat[seat].cards[kind] = *facts++;
        game.seat[seat].knights = *facts++;
    }
    FOR(kind, KINDS) game.deck[kind] = *facts++;
    game.robber = facts[0], game.road_holder = facts[1], game.army_holder = facts[2], game.next = facts[3];
    find_rings(&game);
    describe(&game, rows, stances);
}
