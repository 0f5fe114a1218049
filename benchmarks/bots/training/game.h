/* A quick model of the game, for self-play alone. It has roads, ships, gold, islets, the robber, the
 * development cards and both awards. It leaves out the bank's limits, the pirate, moving ships, the turns
 * between turns and the optional modules. Every published figure comes from the real engine. */

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { MAX_SEATS = 6, MAX_CORNERS = 128, MAX_EDGES = 192, MAX_HEXES = 48, KINDS = 5, NONE = -1 };
enum { LUMBER, WOOL, GRAIN, BRICK, ORE, GOLD };
enum { KNIGHT, POINT, ROAD_BUILDING, DISCOVERIES, MONOPOLY };
enum { ROAD, SHIP };

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define FOR(i, count) for (int i = 0; i < (count); i++)

typedef unsigned __int128 Corners;
#define BIT(corner) ((Corners)1 << (corner))
#define HAS(corners, corner) ((int)((corners) >> (corner)) & 1)
#define EACH(corner, corners) \
    for (Corners left_ = (corners); left_; left_ &= left_ - 1) \
        for (int corner = lowest(left_), once_ = 1; once_; once_ = 0)

static inline int lowest(Corners set) {
    return (uint64_t)set ? __builtin_ctzll(set) : 64 + __builtin_ctzll(set >> 64);
}
static inline int count_of(Corners set) { return __builtin_popcountll(set) + __builtin_popcountll(set >> 64); }

/* As model.py fills it in. An `island` is 0 for the main one, and NONE at sea. */
typedef struct {
    int32_t seats, target, hand_limit, open_robber, trades, sea, corners, edges, hexes, desert, deck[KINDS];
    int32_t island[MAX_CORNERS], rates[MAX_CORNERS][KINDS];
    int32_t ends[MAX_EDGES][2], takes[MAX_EDGES][2];
    int32_t crop[MAX_HEXES], token[MAX_HEXES], around[MAX_HEXES][6];
} Setting;

static Setting setting;
static struct {
    Corners land, main_island, island[MAX_CORNERS], vicinity[MAX_CORNERS], hex[MAX_HEXES];
    int degree[MAX_CORNERS], edge[MAX_CORNERS][3], far[MAX_CORNERS][3];
    int yields[MAX_CORNERS][GOLD + 1], pips[MAX_CORNERS], hex_pips[MAX_HEXES];
    float harbour[MAX_CORNERS];
} map;

typedef struct {
    Corners buildings, cities, ends[2], rings[2][4];
    int hand[KINDS], cards[KINDS], rates[KINDS], pips[GOLD + 1], laid[2];
    int knights, length, island_points, numbers, richest_hex;
} Seat;

/* `next` is the seat that rolls next. A path is 0 for none, or else made by `path_code`. */
typedef struct {
    Seat seat[MAX_SEATS];
    Corners buildings, crowded;
    int8_t path[MAX_EDGES];
    int deck[KINDS], robber, road_holder, army_holder, next;
} Game;

static const int PATH_PRICE[2][KINDS] = {{1, 0, 0, 1, 0}, {1, 1, 0, 0, 0}};
static const int SETTLEMENT_PRICE[KINDS] = {1, 1, 1, 1, 0};
static const int CITY_PRICE[KINDS] = {0, 0, 2, 0, 3};
static const int CARD_PRICE[KINDS] = {0, 1, 1, 0, 1};

static inline int path_code(int seat, int kind) { return 2 * seat + kind + 2; }
static inline int sum(const int *counts) { return counts[0] + counts[1] + counts[2] + counts[3] + counts[4]; }

static void begin(Game *game, const Setting *chosen) {
    setting = *chosen;
    memset(&map, 0, sizeof map);
    FOR(corner, setting.corners) {
        map.vicinity[corner] = BIT(corner);
        if (setting.island[corner] != NONE) map.land |= BIT(corner);
        if (setting.island[corner] == 0) map.main_island |= BIT(corner);
        FOR(other, setting.corners)
            if (setting.island[corner] > 0 && setting.island[other] == setting.island[corner])
                map.island[corner] |= BIT(other);
        FOR(kind, KINDS) if (setting.rates[corner][kind] < 4) map.harbour[corner] = 1.5f;
    }
    FOR(edge, setting.edges) FOR(side, 2) {
        int corner = setting.ends[edge][side], far = setting.ends[edge][!side], slot = map.degree[corner]++;
        map.edge[corner][slot] = edge;
        map.far[corner][slot] = far;
        map.vicinity[corner] |= BIT(far);
    }
    FOR(hex, setting.hexes) {
        int token = setting.token[hex], pips = token ? MIN(token - 1, 13 - token) : 0;
        map.hex_pips[hex] = pips;
        FOR(side, 6) {
            int corner = setting.around[hex][side];
            map.hex[hex] |= BIT(corner);
            map.yields[corner][setting.crop[hex]] += pips;
            map.pips[corner] += pips;
        }
    }
    *game = (Game){.robber = setting.desert, .road_holder = NONE, .army_holder = NONE};
    FOR(kind, KINDS) {
        game->deck[kind] = setting.deck[kind];
        FOR(seat, setting.seats) game->seat[seat].rates[kind] = 4;
    }
}

static int visible_points(const Game *game, int seat) {
    const Seat *own = &game->seat[seat];
    int awards = (game->road_holder == seat) + (game->army_holder == seat);
    return count_of(own->buildings) + count_of(own->cities) + own->island_points + 2 * awards;
}
static int has_won(const Game *game, int seat) {
    return visible_points(game, seat) + game->seat[seat].cards[POINT] >= setting.target;
}
static int is_shielded(const Game *game, int seat) {
    return !setting.open_robber && visible_points(game, seat) <= 2;
}
static float likely_short(const Game *game, int seat) {
    return setting.target - visible_points(game, seat) - 0.4f * sum(game->seat[seat].cards);
}
static int is_about_to_win(const Game *game, int seat) { return likely_short(game, seat) <= 2.001f; }
static int can_settle(const Seat *own) { return count_of(own->buildings & ~own->cities) < 5; }
static Corners upgradable(const Seat *own) {
    return count_of(own->cities) < 4 ? own->buildings & ~own->cities : 0;
}
static int claim(const Seat *own, int hex) {
    return count_of(own->buildings & map.hex[hex]) + count_of(own->cities & map.hex[hex]);
}
static int is_free(const Game *game, int edge, int kind) { return !game->path[edge] && setting.takes[edge][kind]; }

/* For each seat, the corners that it can reach with no, one, two and three more roads or ships. */
static void find_rings(Game *game) {
    FOR(seat, setting.seats) FOR(kind, 1 + setting.sea) {
        Seat *own = &game->seat[seat];
        Corners foreign = game->buildings & ~own->buildings, *rings = own->rings[kind];
        Corners seen = foreign | (rings[0] = own->buildings | (own->ends[kind] & ~foreign));
        for (int distance = 1; distance < 4; distance++) {
            Corners ring = 0;
            if (distance <= 15 - own->laid[kind])
                EACH(corner, rings[distance - 1]) FOR(slot, map.degree[corner])
                    if (is_free(game, map.edge[corner][slot], kind)) ring |= BIT(map.far[corner][slot]);
            seen |= rings[distance] = ring & ~seen;
        }
    }
}

/* `code` is that of the piece by which the trail came here, or 0 at its start. */
static int trail_from(Game *game, int seat, int corner, int code) {
    int is_own = HAS(game->seat[seat].buildings, corner), best = 0;
    if (code && !is_own && HAS(game->buildings, corner)) return 0;
    FOR(slot, map.degree[corner]) {
        int edge = map.edge[corner][slot], piece = game->path[edge];
        if (piece / 2 != seat + 1 || (code && !is_own && piece != code)) continue;
        game->path[edge] = 0;
        int length = 1 + trail_from(game, seat, map.far[corner][slot], piece);
        game->path[edge] = piece;
        best = MAX(best, length);
    }
    return best;
}

static void recount(Game *game, int seat) {
    Seat *own = &game->seat[seat];
    own->length = 0;
    EACH(corner, own->ends[ROAD] | own->ends[SHIP]) {
        int length = trail_from(game, seat, corner, 0);
        own->length = MAX(own->length, length);
    }
    int best = 5, leaders = 0, leader = NONE;
    FOR(each, setting.seats) best = MAX(best, game->seat[each].length);
    if (game->road_holder != NONE && game->seat[game->road_holder].length == best) return;
    FOR(each, setting.seats) if (game->seat[each].length == best) leaders++, leader = each;
    game->road_holder = leaders == 1 ? leader : NONE;
}

static void lay(Game *game, int seat, int kind, int edge) {
    Seat *own = &game->seat[seat];
    game->path[edge] = path_code(seat, kind);
    own->ends[kind] |= BIT(setting.ends[edge][0]) | BIT(setting.ends[edge][1]);
    own->laid[kind]++;
    recount(game, seat);
}

/* A settlement, or a city if the seat has a settlement there. */
static void build(Game *game, int seat, int corner) {
    Seat *own = &game->seat[seat];
    if (HAS(own->buildings, corner)) {
        own->cities |= BIT(corner);
    } else {
        if (map.island[corner] && !(map.island[corner] & own->buildings)) own->island_points += 2;
        own->buildings |= BIT(corner);
        game->buildings |= BIT(corner);
        game->crowded |= map.vicinity[corner];
        FOR(kind, KINDS) own->rates[kind] = MIN(own->rates[kind], setting.rates[corner][kind]);
        FOR(each, setting.seats)
            if (HAS(game->seat[each].ends[ROAD] | game->seat[each].ends[SHIP], corner)) recount(game, each);
    }
    FOR(kind, GOLD + 1) own->pips[kind] += map.yields[corner][kind];
    FOR(hex, setting.hexes) if (HAS(map.hex[hex], corner) && setting.token[hex]) {
        own->numbers |= 1 << setting.token[hex];
        own->richest_hex = MAX(own->richest_hex, claim(own, hex) * map.hex_pips[hex]);
    }
}

static void show_knight(Game *game, int seat) {
    int to_beat = game->army_holder == NONE ? 2 : game->seat[game->army_holder].knights;
    game->seat[seat].cards[KNIGHT]--;
    if (++game->seat[seat].knights > to_beat) game->army_holder = seat;
}

/* What the bill leaves of the hand, with the bank trades that it takes. False if it is too dear. */
static int pay(const Seat *own, const int *hand, const int *bill, int *left) {
    FOR(kind, KINDS) left[kind] = hand[kind] - bill[kind];
    FOR(got, KINDS) while (left[got] < 0) {
        int given = NONE, most = -1000;
        FOR(kind, KINDS) {
            int plenty = 4 * left[kind] - 8 * own->rates[kind] + own->pips[kind];
            if (left[kind] >= own->rates[kind] && plenty > most) given = kind, most = plenty;
        }
        if (given == NONE) return 0;
        left[given] -= own->rates[given];
        left[got]++;
    }
    return 1;
}
