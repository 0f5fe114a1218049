/* The network's inputs, as ostrov/bots/master/features.py has them. A test holds the two equal. */

enum { PUBLIC_INPUTS = 88, CARD_INPUTS = 15, HAND_INPUTS = 37, GOALS = 4 };
enum { FIXED_INPUTS = PUBLIC_INPUTS + CARD_INPUTS, INPUTS = FIXED_INPUTS + HAND_INPUTS };

#define PUT(value) (*out++ = (value))
#define CLIP(value, most) (MAX(-(most), MIN(most, value)) / (float)(most))

/* What a hand is judged against. A goal that is out of reach has a bill that nobody can pay. */
typedef struct {
    int bills[GOALS][KINDS], rates[KINDS];
    float slowness[KINDS];
} Needs;

static float income(const Seat *own, int kind) { return own->pips[kind] + own->pips[GOLD] / 4.0f; }

static float *estate_inputs(const Game *game, int seat, float *out) {
    const Seat *own = &game->seat[seat];
    float flow[KINDS], traded = 0;
    int upgrade = 0;
    FOR(kind, KINDS) traded += (flow[kind] = income(own, kind)) / own->rates[kind];
    EACH(corner, upgradable(own)) upgrade = MAX(upgrade, map.pips[corner]);
    FOR(kind, KINDS) PUT(flow[kind] / 10);
    FOR(kind, KINDS) PUT(MIN(flow[kind], 3) / 3);
    PUT((sum(own->pips) + own->pips[GOLD]) / 20.0f);
    PUT(own->pips[GOLD] / 5.0f);
    FOR(kind, KINDS) PUT((4 - own->rates[kind]) / 2.0f);
    PUT(traded / 5);
    PUT(__builtin_popcount(own->numbers) / 8.0f);
    PUT(MIN(flow[GRAIN] / 2, flow[ORE] / 3) / 3);
    PUT(MIN(flow[LUMBER], flow[BRICK]) / 5);
    PUT(MIN(flow[WOOL], MIN(flow[GRAIN], flow[ORE])) / 5);
    PUT(MIN(MIN(flow[LUMBER], flow[BRICK]), MIN(flow[WOOL], flow[GRAIN])) / 4);
    PUT(count_of(own->buildings & ~own->cities) / 4.0f);
    PUT(count_of(own->cities) / 3.0f);
    PUT(can_settle(own));
    PUT(upgrade / 10.0f);
    PUT(count_of(own->buildings) == 0);
    PUT(count_of(own->buildings) == 1);
    PUT(own->richest_hex / 10.0f);
    int lost = is_shielded(game, seat) ? 0 : claim(own, game->robber) * map.hex_pips[game->robber];
    int crop = setting.crop[game->robber];
    FOR(kind, KINDS) PUT(crop == GOLD ? lost / 20.0f : lost * (crop == kind) / 5.0f);
    return out;
}

static int is_new_islet(const Seat *own, int corner) {
    return map.island[corner] && !(map.island[corner] & own->buildings);
}

static float site_worth(const Seat *own, int corner) {
    float worth = map.pips[corner] + map.harbour[corner] + 8 * is_new_islet(own, corner);
    FOR(kind, KINDS) if (!own->pips[kind]) worth += map.yields[corner][kind] / 2.0f;
    return worth;
}

static float *site_inputs(const Game *game, int seat, float *out, int *bill) {
    static const float NEARNESS[4] = {1, 0.625f, 0.375f, 0.25f};
    const Seat *own = &game->seat[seat];
    Corners free = map.land & ~game->crowded, contested = 0;
    float best[4] = {0}, safe[4] = {0}, promise[MAX_CORNERS], islet = 0;
    int counts[4], distances[MAX_CORNERS];
    Corners sites = 0;
    FOR(distance, 4) {
        FOR(other, setting.seats) if (other != seat)
            contested |= (game->seat[other].rings[ROAD][distance] | game->seat[other].rings[SHIP][distance]) & free;
        Corners ring = (own->rings[ROAD][distance] | own->rings[SHIP][distance]) & free & ~sites;
        sites |= ring;
        counts[distance] = count_of(ring);
        EACH(corner, ring) {
            float worth = site_worth(own, corner);
            best[distance] = MAX(best[distance], worth);
            if (!(contested & map.vicinity[corner])) safe[distance] = MAX(safe[distance], worth);
            if (is_new_islet(own, corner)) islet = MAX(islet, NEARNESS[distance]);
            promise[corner] = worth * NEARNESS[distance];
            distances[corner] = distance;
        }
    }
    FOR(distance, 4) PUT(best[distance] / 10);
    FOR(distance, 3) PUT(MIN(counts[distance], 3) / 3.0f);
    FOR(distance, 3) PUT(safe[distance] / 10);
    FOR(kind, KINDS) bill[kind] = 20;
    FOR(rank, 3) {
        int top = NONE;
        EACH(corner, sites) if (top == NONE || promise[corner] >= promise[top]) top = corner;
        PUT(top == NONE ? 0 : promise[top] / 10);
        if (top == NONE) continue;
        sites &= ~map.vicinity[top];
        const int *price = PATH_PRICE[HAS(own->rings[ROAD][distances[top]], top) ? ROAD : SHIP];
        if (!rank && can_settle(own))
            FOR(kind, KINDS) bill[kind] = SETTLEMENT_PRICE[kind] + distances[top] * price[kind];
    }
    PUT(islet);
    int loose_ends = 0;
    EACH(corner, (own->ends[ROAD] | own->ends[SHIP]) & ~(game->buildings & ~own->buildings)) {
        int pieces = 0, exits = 0;
        FOR(slot, map.degree[corner]) {
            int edge = map.edge[corner][slot];
            pieces += game->path[edge] / 2 == seat + 1;
            exits += !game->path[edge];
        }
        loose_ends += pieces == 1 && exits;
    }
    PUT(MIN(loose_ends, 4) / 4.0f);
    PUT(MIN(count_of(own->rings[ROAD][1]), 6) / 6.0f);
    return out;
}

static float *standing_inputs(const Game *game, int seat, float *out) {
    const Seat *own = &game->seat[seat];
    int length = 0, knights = 0, points = 0, is_close = 0, visible = visible_points(game, seat);
    float army = 0, gap = 100, flow[KINDS] = {0};
    FOR(other, setting.seats) if (other != seat) {
        const Seat *rival = &game->seat[other];
        int theirs = visible_points(game, other);
        float their_gap = likely_short(game, other);
        length = MAX(length, rival->length);
        knights = MAX(knights, rival->knights);
        points = MAX(points, theirs);
        army = MAX(army, rival->knights + sum(rival->cards) / 2.0f);
        gap = MIN(gap, their_gap);
        is_close |= their_gap <= 2.001f;
        FOR(kind, KINDS) flow[kind] += income(rival, kind);
    }
    int has_road = game->road_holder == seat, has_army = game->army_holder == seat;
    PUT(own->length / 10.0f);
    PUT(has_road);
    PUT(CLIP(own->length - length, 5));
    FOR(more, 3) PUT(!has_road && MAX(5, length + 1) - own->length <= more + 1);
    FOR(lead, 2) PUT(has_road && own->length - length <= lead);
    PUT((15 - own->laid[ROAD]) / 15.0f);
    PUT((own->laid[ROAD] + own->laid[SHIP] - own->length) / 5.0f);
    PUT(length / 10.0f);
    PUT(own->knights / 4.0f);
    PUT(has_army);
    PUT(CLIP(own->knights - knights, 3));
    PUT(army / 4);
    PUT(sum(game->deck) / 25.0f);
    PUT(!sum(game->deck));
    PUT(sum(own->cards) / 3.0f);

    int wait = (seat - game->next + setting.seats) % setting.seats;
    PUT((setting.target - visible) / 10.0f);
    PUT(CLIP(visible - points, 5));
    PUT(gap / 10);
    PUT(is_close);
    PUT(is_shielded(game, seat));
    PUT(is_about_to_win(game, seat));
    PUT(wait / 4.0f);
    PUT(wait == 0);
    PUT(wait == setting.seats - 1);
    PUT(setting.seats / 4.0f);
    PUT(setting.trades);
    PUT(setting.target / 10.0f);
    PUT(setting.open_robber);
    FOR(kind, KINDS) PUT(flow[kind] / (setting.seats - 1) / 10);
    PUT(setting.sea);

    int lacks = MAX(0, setting.target - visible - own->cards[POINT]), held = own->cards[KNIGHT];
    PUT(lacks / 10.0f);
    FOR(most, 5) PUT(lacks <= most + 1);
    PUT(2.0f / MAX(1, lacks));
    PUT(held > 0);
    PUT(held / 2.0f);
    PUT(CLIP(own->knights + held - MAX(2, knights), 3));
    PUT(!has_army && held && own->knights >= MAX(2, knights));
    PUT(own->cards[ROAD_BUILDING]);
    PUT(own->cards[DISCOVERIES]);
    PUT(own->cards[MONOPOLY]);
    PUT(own->cards[POINT] / 2.0f);
    return out;
}

/* All that does not depend on the seat's hand. The rings must be up to date. */
static void fixed_inputs(const Game *game, int seat, float *out, Needs *needs) {
    const Seat *own = &game->seat[seat];
    standing_inputs(game, seat, site_inputs(game, seat, estate_inputs(game, seat, out), needs->bills[1]));
    FOR(kind, KINDS) {
        needs->bills[0][kind] = upgradable(own) ? CITY_PRICE[kind] : 20;
        needs->bills[2][kind] = sum(game->deck) ? CARD_PRICE[kind] : 20;
        needs->bills[3][kind] = PATH_PRICE[ROAD][kind];
        needs->rates[kind] = own->rates[kind];
        needs->slowness[kind] = 4 / (income(own, kind) + 1);
    }
}

static void hand_inputs(const int *hand, const Needs *needs, float *out) {
    int cards = sum(hand), over = cards - setting.hand_limit;
    FOR(least, 3) FOR(kind, KINDS) PUT(hand[kind] > least);
    FOR(kind, KINDS) PUT(hand[kind] / 5.0f);
    PUT(cards / 8.0f);
    FOR(step, 3) PUT(over >= step - 1);
    PUT(MAX(0, over) / 4.0f);
    FOR(goal, GOALS) {
        int missing = 0, lots = 0;
        float wait = 0;
        FOR(kind, KINDS) {
            int spare = hand[kind] - needs->bills[goal][kind];
            if (spare < 0) missing -= spare, wait -= spare * needs->slowness[kind];
            else if (spare >= needs->rates[kind]) lots += spare / needs->rates[kind];
        }
        out[goal] = 1.0f / (1 + missing);
        out[GOALS + goal] = lots >= missing;
        out[2 * GOALS + goal] = 1 / (1 + wait);
    }
}
