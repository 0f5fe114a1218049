/* How a seat plays in self-play: whichever single step leaves the best odds, until none improves them. */

enum { MAX_STEPS = 96, FINALISTS = 3 };
static const float WON = 20;

static uint64_t random_state;
static float uniform(void) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return ((random_state >> 41) + 0.5f) / (1 << 23);
}
static int below(int count) { return uniform() * count; }
/* Noise on each choice, so that the network also sees what it thinks a little worse. */
static float whim;
static float noise(void) { return whim * (uniform() + uniform() + uniform() - 1.5f) * 2; }

static int draw_from(const int *counts) {
    int place = below(sum(counts)), kind = 0;
    while ((place -= counts[kind]) >= 0) kind++;
    return kind;
}

/* Paths and then a building, or a card. `after` and the rest are worked out when a hand can first pay. */
typedef struct {
    int kind, paths, edges[3], corner, buys, bill[KINDS], is_ready, has_field;
    Game after;
    Stance stances[KINDS];
    float field, noise;
} Step;

static Step steps[MAX_STEPS];
static int step_count;

static void add_step(int kind, int paths, const int *edges, int corner, const int *price) {
    if (step_count == MAX_STEPS) return;
    Step *step = &steps[step_count++];
    step->kind = kind, step->paths = paths, step->corner = corner, step->buys = price == CARD_PRICE;
    step->is_ready = step->has_field = 0;
    FOR(each, paths) step->edges[each] = edges[each];
    FOR(each, KINDS) step->bill[each] = (price ? price[each] : 0) + paths * PATH_PRICE[kind][each];
}

/* Chains of new pieces that end at a free site, or that may take the Longest Road. */
static void add_chains(const Game *game, int seat, int kind, int corner, int *edges, int laid, int racing) {
    const Seat *own = &game->seat[seat];
    FOR(slot, map.degree[corner]) {
        int edge = map.edge[corner][slot], far = map.far[corner][slot];
        if (!is_free(game, edge, kind) || (laid && edge == edges[laid - 1])) continue;
        edges[laid] = edge;
        if (!laid || laid + 1 == racing) add_step(kind, laid + 1, edges, NONE, 0);
        if (can_settle(own) && laid < 2 && HAS(own->rings[kind][laid + 1] & map.land & ~game->crowded, far))
            add_step(kind, laid + 1, edges, far, SETTLEMENT_PRICE);
        int goes_on = laid + 1 < MIN(MAX(2, racing), 15 - own->laid[kind]);
        if (goes_on && !HAS(game->buildings | own->ends[kind], far))
            add_chains(game, seat, kind, far, edges, laid + 1, racing);
    }
}

/* The first step is to do nothing. */
static void list_steps(const Game *game, int seat) {
    const Seat *own = &game->seat[seat];
    int edges[3], needed = 5;
    FOR(other, setting.seats) if (other != seat) needed = MAX(needed, game->seat[other].length + 1);
    int racing = needed - own->length <= 3 ? needed - own->length : 0;
    step_count = 0;
    add_step(ROAD, 0, 0, NONE, 0);
    if (sum(game->deck)) add_step(ROAD, 0, 0, NONE, CARD_PRICE);
    EACH(corner, upgradable(own)) add_step(ROAD, 0, 0, corner, CITY_PRICE);
    if (can_settle(own))
        EACH(corner, (own->ends[ROAD] | own->ends[SHIP]) & map.land & ~game->crowded)
            add_step(ROAD, 0, 0, corner, SETTLEMENT_PRICE);
    FOR(kind, 1 + setting.sea) if (own->laid[kind] < 15)
        EACH(corner, own->rings[kind][0]) add_chains(game, seat, kind, corner, edges, 0, racing);
}

static void prepare(const Game *game, int seat, Step *step) {
    Game *after = &step->after;
    *after = *game;
    FOR(each, step->paths) lay(after, seat, step->kind, step->edges[each]);
    if (step->corner != NONE) build(after, seat, step->corner);
    if (after->buildings != game->buildings || step->paths) find_rings(after);
    if (!step->buys) take_stance(after, seat, step->stances);
    else FOR(card, KINDS) if (game->deck[card]) {
        *after = *game;
        after->deck[card]--, after->seat[seat].cards[card]++;
        take_stance(after, seat, &step->stances[card]);
    }
    step->is_ready = 1, step->noise = noise();
}

static float strength_after(const Game *game, int seat, Step *step, const int *left) {
    if (!step->is_ready) prepare(game, seat, step);
    if (!step->buys) return has_won(&step->after, seat) ? WON : strength_with(step->stances, left) + step->noise;
    int wins = visible_points(game, seat) + game->seat[seat].cards[POINT] + 1 >= setting.target;
    if (!steps->has_field) steps->field = field(game, seat), steps->has_field = 1;
    float chance = 1e-6f;
    FOR(card, KINDS) if (game->deck[card]) {
        float odds = card == POINT && wins ? WON : strength_with(&step->stances[card], left) - steps->field;
        chance += game->deck[card] / (1 + expf(-odds)) / sum(game->deck);
    }
    return logf(chance / (1.00001f - chance)) + steps->field + step->noise;
}

/* The best listed step for this hand. Only the few `finalists` are judged by what they do to the rivals. */
static float best_step(const Game *game, int seat, const int *hand, int finalists, Step **chosen) {
    float strengths[MAX_STEPS], best = -100;
    int left[KINDS];
    FOR(each, step_count) {
        int can_pay = pay(&game->seat[seat], hand, steps[each].bill, left);
        strengths[each] = can_pay ? strength_after(game, seat, &steps[each], left) : -100;
    }
    FOR(rank, finalists + 1) {
        int top = 0;
        if (rank) FOR(each, step_count) if (strengths[each] > strengths[top]) top = each;
        if (strengths[top] == -100) break;
        Step *step = &steps[top];
        if (!step->has_field) step->field = field(&step->after, seat), step->has_field = 1;
        if (strengths[top] - step->field > best) best = strengths[top] - step->field, *chosen = step;
        strengths[top] = -100;
    }
    return best;
}

/* Add the card that helps most, or with a `change` of -1 remove the one that is missed least. */
static void change_hand(Game *game, int seat, int change, int times) {
    int *hand = game->seat[seat].hand;
    Stance stance;
    take_stance(game, seat, &stance);
    FOR(time, times) {
        float best = -100;
        int chosen = 0;
        FOR(kind, KINDS) if (hand[kind] + change >= 0) {
            hand[kind] += change;
            float value = strength_with(&stance, hand);
            hand[kind] -= change;
            if (value > best) best = value, chosen = kind;
        }
        hand[chosen] += change;
    }
}

/* Move the robber, and return the odds that this is expected to leave. `victim` is whom to rob. */
static float place_robber(Game *game, int seat, int *victim) {
    float now[MAX_SEATS], gain[MAX_SEATS] = {0}, loss[MAX_SEATS] = {0}, best = -100;
    int from = game->robber, chosen = setting.desert;
    Stance stances[MAX_SEATS];
    game->robber = setting.desert;
    FOR(each, setting.seats) take_stance(game, each, &stances[each]);
    FOR(each, setting.seats) now[each] = strength_with(&stances[each], game->seat[each].hand);
    FOR(kind, KINDS) {
        int *hand = game->seat[seat].hand;
        hand[kind]++;
        float richer = strength_with(&stances[seat], hand) - now[seat];
        hand[kind]--;
        FOR(other, setting.seats) if (other != seat && (hand = game->seat[other].hand)[kind]) {
            float share = (float)hand[kind] / sum(hand);
            hand[kind]--;
            loss[other] += share * (now[other] - strength_with(&stances[other], hand));
            gain[other] += share * richer;
            hand[kind]++;
        }
    }
    *victim = NONE;
    FOR(hex, setting.hexes) {
        float then[MAX_SEATS];
        int is_barred = hex == from;
        FOR(each, setting.seats)
            is_barred |= claim(&game->seat[each], hex) && is_shielded(game, each);
        if (is_barred || !(game->buildings & ~game->seat[seat].buildings & map.hex[hex])) continue;
        game->robber = hex;
        FOR(each, setting.seats) then[each] = claim(&game->seat[each], hex) ? strength(game, each) : now[each];
        FOR(other, setting.seats) if (other != seat && claim(&game->seat[other], hex)) {
            then[other] -= loss[other];
            float odds = then[seat] + gain[other] - field_of(then, seat);
            then[other] += loss[other];
            if (odds > best) best = odds, chosen = hex, *victim = other;
        }
    }
    game->robber = chosen;
    return best == -100 ? now[seat] - field_of(now, seat) : best;
}

static void steal(Game *game, int seat, int victim) {
    if (victim == NONE || !sum(game->seat[victim].hand)) return;
    int kind = draw_from(game->seat[victim].hand);
    game->seat[victim].hand[kind]--, game->seat[seat].hand[kind]++;
}

static float odds_now(const Game *game, int seat) { return strength(game, seat) - field(game, seat); }

static int try_knight(Game *game, int seat) {
    Game after = *game;
    int victim = NONE;
    show_knight(&after, seat);
    if (!has_won(&after, seat) && place_robber(&after, seat, &victim) + noise() < odds_now(game, seat)) return 0;
    *game = after;
    steal(game, seat, victim);
    return 1;
}

static void lay_free_path(Game *game, int seat) {
    Step *chosen = 0;
    float best = -100;
    list_steps(game, seat);
    FOR(each, step_count) if (steps[each].paths == 1 && steps[each].corner == NONE) {
        float value = strength_after(game, seat, &steps[each], game->seat[seat].hand);
        if (value > best) best = value, chosen = &steps[each];
    }
    if (chosen) *game = chosen->after;
}

static void play_progress(Game *game, int seat, int card, int kind) {
    Seat *own = &game->seat[seat];
    own->cards[card]--;
    if (card == ROAD_BUILDING) FOR(piece, 2) lay_free_path(game, seat);
    if (card == DISCOVERIES) own->hand[kind]++, change_hand(game, seat, 1, 1);
    if (card == MONOPOLY) FOR(other, setting.seats) if (other != seat)
        own->hand[kind] += game->seat[other].hand[kind], game->seat[other].hand[kind] = 0;
}

/* `held` are the cards that the seat had when its turn began. */
static int try_progress(Game *game, int seat, const int *held) {
    if (!(held[ROAD_BUILDING] + held[DISCOVERIES] + held[MONOPOLY])) return 0;
    Game chosen = *game;
    Step *step;
    int is_played = 0;
    list_steps(game, seat);
    float best = best_step(game, seat, game->seat[seat].hand, 1, &step);
    for (int card = ROAD_BUILDING; card <= MONOPOLY; card++)
        if (held[card]) FOR(kind, card == ROAD_BUILDING ? 1 : KINDS) {
            Game after = *game;
            play_progress(&after, seat, card, kind);
            list_steps(&after, seat);
            float odds = best_step(&after, seat, after.seat[seat].hand, 1, &step);
            if (odds > best) best = odds, chosen = after, is_played = 1;
        }
    *game = chosen;
    return is_played;
}

/* One or two cards for one. A rival agrees if it gains too, and even then only now and then. */
static int try_trade(Game *game, int seat) {
    int *hand = game->seat[seat].hand, partner = NONE, terms[3] = {0};
    Stance stances[MAX_SEATS];
    float now[MAX_SEATS];
    Step *step;
    float odds = best_step(game, seat, hand, 1, &step), best = 0.02f;
    FOR(each, setting.seats) {
        take_stance(game, each, &stances[each]);
        now[each] = strength_with(&stances[each], game->seat[each].hand);
    }
    float before = field_of(now, seat);
    FOR(got, KINDS) FOR(given, KINDS) for (int count = 1; given != got && count <= MIN(2, hand[given]); count++) {
        int other = (seat + 1 + below(setting.seats - 1)) % setting.seats, theirs[KINDS], ours[KINDS];
        if (!game->seat[other].hand[got] || is_about_to_win(game, other) || uniform() < 0.5f) continue;
        FOR(kind, KINDS) {
            int change = (kind == got) - count * (kind == given);
            ours[kind] = hand[kind] + change, theirs[kind] = game->seat[other].hand[kind] - change;
        }
        float fed = strength_with(&stances[other], theirs) - now[other];
        if (fed < 0.01f) continue;
        now[other] += fed;
        float gain = best_step(game, seat, ours, 1, &step) - odds - (field_of(now, seat) - before);
        now[other] -= fed;
        if (gain > best) best = gain, partner = other, terms[0] = got, terms[1] = given, terms[2] = count;
    }
    if (partner == NONE) return 0;
    hand[terms[0]]++, game->seat[partner].hand[terms[0]]--;
    hand[terms[1]] -= terms[2], game->seat[partner].hand[terms[1]] += terms[2];
    return 1;
}

static int try_bank(Game *game, int seat) {
    Seat *own = &game->seat[seat];
    Stance stance;
    take_stance(game, seat, &stance);
    float best = strength_with(&stance, own->hand);
    int lot[2] = {NONE, NONE};
    FOR(given, KINDS) if (own->hand[given] >= own->rates[given]) FOR(got, KINDS) if (got != given) {
        own->hand[given] -= own->rates[given], own->hand[got]++;
        float value = strength_with(&stance, own->hand);
        own->hand[given] += own->rates[given], own->hand[got]--;
        if (value > best) best = value, lot[0] = given, lot[1] = got;
    }
    if (lot[0] != NONE) own->hand[lot[0]] -= own->rates[lot[0]], own->hand[lot[1]]++;
    return lot[0] != NONE;
}

/* All that follows the roll. It returns the number of trades with players. */
static int act(Game *game, int seat, const int *held, int has_played) {
    int trades = 0, left[KINDS];
    has_played = has_played || try_progress(game, seat, held);
    if (!has_played && held[KNIGHT]) try_knight(game, seat);
    list_steps(game, seat);
    if (setting.trades && !is_about_to_win(game, seat))
        while (trades < 2 && try_trade(game, seat)) trades++, list_steps(game, seat);
    while (!has_won(game, seat)) {
        Seat *own = &game->seat[seat];
        Step *step = steps;
        best_step(game, seat, own->hand, FINALISTS, &step);
        if (step == steps) break;
        pay(own, own->hand, step->bill, left);
        if (step->buys) {
            int card = draw_from(game->deck);
            game->deck[card]--, own->cards[card]++;
        } else {
            *game = step->after;
        }
        memcpy(own->hand, left, sizeof left);
        list_steps(game, seat);
    }
    while (try_bank(game, seat)) {}
    return trades;
}

static void place_pair(Game *game, int seat, int is_second) {
    Game chosen = *game, settled = *game;
    float best = -100;
    int site = NONE;
    EACH(corner, map.main_island & ~game->crowded) {
        if (site != NONE && map.pips[corner] + 2 * map.harbour[corner] < 7) continue;
        Game after = *game;
        build(&after, seat, corner);
        FOR(kind, KINDS) FOR(hex, setting.hexes)
            after.seat[seat].hand[kind] +=
                is_second && setting.token[hex] && setting.crop[hex] == kind && HAS(map.hex[hex], corner);
        /* With a path, because the network never sees a settlement without one. */
        float fancy = 2 * noise();
        FOR(slot, map.degree[corner]) FOR(kind, 1 + setting.sea) if (is_free(game, map.edge[corner][slot], kind)) {
            settled = after;
            lay(&settled, seat, kind, map.edge[corner][slot]);
            find_rings(&settled);
            float value = strength(&settled, seat) + fancy + noise() / 2;
            if (value > best) best = value, chosen = settled, site = corner;
        }
    }
    *game = chosen;
}
