/* Digs a level and prints it: dig [SCENARIO [SEED]] */
#include <warren.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv)
{
    const char* scenario = argc > 1 ? argv[1] : "dwarves";
    const uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;

    warren_world* world = warren_open(scenario, seed);
    if (!world || warren_step(world, warren_get_info(world)->usual_ticks) != 0) {
        fprintf(stderr, "%s\n", warren_error());
        warren_close(world);
        return 1;
    }

    const char signs[] = {
        [WARREN_BEDROCK] = '#', [WARREN_ROCK] = '#', [WARREN_FLOOR] = '.', [WARREN_DOOR] = '+', [WARREN_GAP] = '_',
    };
    const warren_info* info = warren_get_info(world);
    const warren_floor* floor = warren_get_floor(world, 1);
    for (int y = 0; y < info->height; ++y) {
        for (int x = 0; x < info->width; ++x)
            putchar(signs[floor->terrain[y * info->width + x]]);
        putchar('\n');
    }

    for (int species = 0; species < info->species_count; ++species)
        printf("%s: %lld\n", info->species[species].name, (long long)floor->counts[species]);
    printf("hash: %s\n", warren_hash(world));

    warren_close(world);
    return 0;
}
