/* A seat's strength, as ostrov/bots/master/network.py works it out. Chances are the strengths' softmax. */

enum { FIRST = 96, SECOND = 32 };

typedef struct {
    float first[INPUTS][FIRST], first_bias[FIRST], second[FIRST][SECOND], second_bias[SECOND], last[SECOND];
} Network;

static Network network __attribute__((aligned(32)));

/* A seat with the first layer summed over all but its hand, so that many hands are quick to try. */
typedef struct {
    float sums[FIRST];
    Needs needs;
} Stance;

static inline void add_inputs(const float *start, const float *inputs, int from, int count, float *result) {
    float sums[FIRST];
    FOR(unit, FIRST) sums[unit] = start[unit];
    FOR(input, count) {
        float value = inputs[input];
        FOR(unit, FIRST) sums[unit] += value * network.first[from + input][unit];
    }
    FOR(unit, FIRST) result[unit] = sums[unit];
}

static void take_stance(const Game *game, int seat, Stance *stance) {
    float inputs[FIXED_INPUTS];
    fixed_inputs(game, seat, inputs, &stance->needs);
    add_inputs(network.first_bias, inputs, 0, FIXED_INPUTS, stance->sums);
}

static float strength_with(const Stance *stance, const int *hand) {
    float inputs[HAND_INPUTS], first[FIRST], second[SECOND], strength = 0;
    int lit[FIRST], count = 0;
    hand_inputs(hand, &stance->needs, inputs);
    add_inputs(stance->sums, inputs, FIXED_INPUTS, HAND_INPUTS, first);
    FOR(unit, FIRST) lit[count] = unit, count += first[unit] > 0;
    FOR(unit, SECOND) second[unit] = network.second_bias[unit];
    FOR(each, count) FOR(unit, SECOND) second[unit] += first[lit[each]] * network.second[lit[each]][unit];
    FOR(unit, SECOND) strength += MAX(0, second[unit]) * network.last[unit];
    return strength;
}

static float strength(const Game *game, int seat) {
    Stance stance;
    take_stance(game, seat, &stance);
    return strength_with(&stance, game->seat[seat].hand);
}

/* The rivals' strengths as one. A seat's own, less this, is the logarithm of its odds. */
static float field_of(const float *strengths, int seat) {
    float whole = 0;
    FOR(other, setting.seats) if (other != seat) whole += expf(strengths[other]);
    return logf(whole);
}

static float field(const Game *game, int seat) {
    float strengths[MAX_SEATS];
    FOR(other, setting.seats) if (other != seat) strengths[other] = strength(game, other);
    return field_of(strengths, seat);
}
