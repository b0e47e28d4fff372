/* libwarren: living dungeons for games. MIT licence.
 *
 * A function that fails returns NULL or -1, and warren_error() says why. The world is then as it was, unless
 * the function says otherwise.
 *
 * Worlds share nothing, so any number may run at once. One thread at a time may use each, with a stack of
 * 256 KiB or more.
 *
 * Only a world has to be freed. What a function returns belongs to the world, and holds until that is next
 * changed or closed. What you pass in is not kept. Text is UTF-8.
 *
 * x runs right and y down, from 0. An array of cells goes row by row: `y * width + x`. Floors count from 1,
 * downwards.
 */
#ifndef WARREN_H
#define WARREN_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct warren_world warren_world;

/* Such as "0.2.0". */
const char* warren_version(void);

/* This thread's last failure, with the file and the place if it has any. Never NULL. */
const char* warren_error(void);

/* ---- Opening and saving ---- */

/* `source` is a shipped scenario's name, a scenario's .yaml file or a .warren snapshot. A snapshot that ran
 * under another seed gets another future. */
warren_world* warren_open(const char* source, uint64_t seed);

/* `settings` is NULL, or YAML with any of these, which mean what the options of `warren run` do:
 *
 *     {seed: 7, size: 80x50, set: {hound.sight: 9}, without: [spider], threads: 4}
 *     {level: cave.txt, walls: "#"}
 *
 * `species` adds some to the scenario's own, as in `{species: [{name: hero, tags: [grazer]}]}`. The seed is
 * otherwise the source's own. No thread is started unless `threads` is over 1. */
warren_world* warren_open_with(const char* source, const char* settings);

/* From a scenario's YAML. It can name what is shipped, and files from the working folder. */
warren_world* warren_open_text(const char* scenario, const char* settings);

/* From the bytes of a snapshot. One that was saved rewound replays its edits, until you change it. */
warren_world* warren_load(const void* bytes, size_t size, const char* settings);

/* The bytes of a snapshot of this moment, with its species. Warren's window opens it as a .warren file. They
 * also end with the next save. */
const void* warren_save(warren_world* world, size_t* size);

/* NULL is passed over. */
void warren_close(warren_world* world);

/* What was passed over or fell short since this was last asked, such as a vault that did not fit, a line
 * each. The text also ends with the next call. */
const char* warren_warnings(warren_world* world);

/* Sixteen hexadecimal digits that cover the state of the world, but not its rules, as `warren run --json`
 * gives them. */
const char* warren_hash(warren_world* world);

/* ---- Changing: the same calls on the same source and seed give the same world, on any system ---- */

/* Returns 0 on success. It stops early, and fails, once a floor has over a million creatures and more than
 * cells. */
int warren_step(warren_world* world, int64_t ticks);

/* Makes a change or a list of them, written as under a scenario's `do`. One with no `floor` is for all
 * floors. It can name only the species, terrains and vaults that are in play.
 *
 *     {paint: floor, area: [4, 9, 1, 1], floor: 2} */
int warren_apply(warren_world* world, const char* changes);

/* Releases one creature on that cell, or on the nearest where it can stand, and returns its id. Of a species
 * with no rules it does nothing by itself, and the others react to it by its name and its tags. */
int64_t warren_release(warren_world* world, const char* species, int floor, int x, int y);

/* Puts a creature on any cell of any floor. Fails if it has died, if it cannot stand on that terrain, or if
 * it is solid and another solid one is there. */
int warren_move(warren_world* world, int64_t id, int floor, int x, int y);

/* Takes a creature out of the world. */
int warren_remove(warren_world* world, int64_t id);

/* Sets its `energy`, or one of its memories or inherited traits, within the limits that those have. */
int warren_set_number(warren_world* world, int64_t id, const char* name, double value);

/* ---- Reading: these allocate nothing, except to say that an argument is wrong ---- */

/* The classes of terrain. A gap, such as water, stops walking but not sight. */
enum { WARREN_BEDROCK, WARREN_ROCK, WARREN_FLOOR, WARREN_DOOR, WARREN_GAP };
/* The first kinds. The others are the design's, such as lava. */
enum { WARREN_PLAIN, WARREN_STAIRS_DOWN, WARREN_STAIRS_UP };
enum { WARREN_NO_PLANT = 255 };

/* A species, or a kind of terrain. */
typedef struct warren_look {
    const char* name;
    const char* glyph; /* One character. */
    uint32_t color;    /* 0xRRGGBB */
} warren_look;

typedef struct warren_info {
    int64_t tick;
    int64_t usual_ticks; /* How long the scenario says that it runs: enough to dig its level. */
    uint64_t seed;
    int width, height, floors;
    int species_count, kind_count;
    const warren_look* species; /* A species, below, is an index into this. */
    const warren_look* kinds;
} warren_info;

const warren_info* warren_get_info(warren_world* world);

/* Whether a species has this name or tag: 1, 0, or -1. */
int warren_is(warren_world* world, int species, const char* name_or_tag);

typedef struct warren_floor {
    const uint8_t* terrain; /* By cell: its class, */
    const uint8_t* kinds;   /* its kind, */
    const uint8_t* plants;  /* and its plant's species or WARREN_NO_PLANT. */
    const int64_t* counts;  /* By species, as charted: for some plants, only the ripe. */
} warren_floor;

const warren_floor* warren_get_floor(warren_world* world, int floor);

/* By cell: the amount of a field, such as a scent, in thousandths. */
const int32_t* warren_get_field(warren_world* world, int floor, const char* name);

typedef struct warren_creature {
    int64_t id; /* For life, on every floor and across a save. */
    int species;
    int floor, x, y;
    int facing;             /* 0 up, 1 right, 2 down, 3 left. */
    int target_x, target_y; /* What it aimed at in its last turn, such as its prey, or -1. */
    int hidden;
    int age;
    double energy;
    const char* state; /* "" if its species has none. */
} warren_creature;

/* Returns how many the floor has, and writes at most `capacity`. With 0, `out` may be NULL. So do the other
 * functions that take a capacity. */
int64_t warren_get_creatures(warren_world* world, int floor, warren_creature* out, size_t capacity);

/* Fails if it has died. These two look through all creatures. */
int warren_get_creature(warren_world* world, int64_t id, warren_creature* out);

/* Its `energy`, or one of its memories or inherited traits. */
int warren_get_number(warren_world* world, int64_t id, const char* name, double* out);

/* A marker, a vault, or anything placed. */
typedef struct warren_object {
    const char* type;
    int x, y, width, height; /* Only a vault is larger than a cell. */
    int property_count;
    const void* properties; /* For the two functions below. */
} warren_object;

int64_t warren_get_objects(warren_world* world, int floor, warren_object* out, size_t capacity);

/* A number or a flag is written as in JSON. NULL if there is no such property. */
const char* warren_property(const warren_object* object, const char* name);
const char* warren_property_name(const warren_object* object, int index);

enum {
    WARREN_TERRAIN_CHANGED = 1, /* A cell's class or kind. */
    WARREN_PLANT_CHANGED,       /* `species` is what grows there now, or WARREN_NO_PLANT. */
    WARREN_OBJECTS_CHANGED,     /* Somewhere on the floor. */
    WARREN_APPEARED,            /* These three have a creature's `id` and `species`. */
    WARREN_MOVED,
    WARREN_GONE /* One that becomes another species is gone, and then appears with the same id. */
};

typedef struct warren_event {
    int type;
    int floor, x, y;
    int from_floor, from_x, from_y; /* For WARREN_MOVED. */
    int species;
    int64_t id;
} warren_event;

/* Writes one way in which the world differs from what has been reported so far, starting from the world as it
 * was opened. Returns 1, or 0 if there are no more. Called until then after each step, it gives what changed
 * in that step. A game that never calls it pays no time for it. */
int warren_poll(warren_world* world, warren_event* out);

/* ---- Measuring: these take time and memory in step with the floor's cells ---- */

typedef struct warren_cell {
    int x, y;
} warren_cell;

/* The shortest walk from the floor's start to its exit, both included, without regard to gates. Stairs stand
 * for them, and ends that were not placed are far apart. It is empty if there is no way. */
int64_t warren_find_route(warren_world* world, int floor, warren_cell* out, size_t capacity);

typedef struct warren_room {
    int x, y, width, height; /* Its bounding box. */
    int area, doors;
    warren_cell centre; /* One of its own cells. */
} warren_room;

int64_t warren_find_rooms(warren_world* world, int floor, warren_room* out, size_t capacity);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
