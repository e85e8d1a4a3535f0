// usage: write_seed_maps FOLDER
#include "tests/support/tiny_map.h"
#include "tests/support/tiny_wad.h"
#include "tools/files.h"
#include "tools/gamedata/maps.h"

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    const std::filesystem::path folder = argv[1];
    hli::WriteFile(folder / "tiny.bsp", hli::test::TinyMap().Bytes());
    hli::WriteFile(folder / "room.bsp", hli::gamedata::RoomMap());
    hli::WriteFile(folder / "brick.wad", hli::test::TinyWad("BRICK"));
    return 0;
}
