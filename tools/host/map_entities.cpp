#include "tools/host/map_entities.h"

#include "common/movement/marks.h"

namespace hli {
namespace {

MapEntities* mapEntities = nullptr;

// Serial numbers are only compared, so each can be its edict's index.
int IndexOfEdict(const abi::edict_t* edict) { return edict->serialnumber; }

}  // namespace

MapEntities::MapEntities(abi::enginefuncs_t& engine, abi::globalvars_t& globals) : globals_(globals), strings_(1) {
    mapEntities = this;
    while (globals_.maxEntities <= globals_.maxClients)
        Create();
    engine.pfnAllocString = [](const char* text) { return mapEntities->Keep(text); };
    engine.pfnSzFromIndex = [](abi::string_t text) {
        return mapEntities->strings_[static_cast<std::size_t>(text)].c_str();
    };
    engine.pfnIndexOfEdict = IndexOfEdict;
    engine.pfnPEntityOfEntIndex = [](int index) { return &mapEntities->edicts_[static_cast<std::size_t>(index)]; };
    engine.pfnCreateNamedEntity = [](abi::string_t className) {
        abi::edict_t& edict = mapEntities->Create();
        edict.v.classname = className;
        return &edict;
    };
    engine.pfnFindEntityByString = [](abi::edict_t*, const char*, const char* name) {
        for (abi::edict_t& edict : mapEntities->edicts_) {
            if (edict.free == 0 && mapEntities->strings_[static_cast<std::size_t>(edict.v.targetname)] == name)
                return &edict;
        }
        return &mapEntities->edicts_.front();
    };
    engine.pfnTraceModel = [](const float* start, const float* end, int hull, abi::edict_t* edict,
                              abi::ServerTrace* result) { mapEntities->TraceModel(start, end, hull, *edict, *result); };
}

abi::DLL_FUNCTIONS MapEntities::Game() {
    abi::DLL_FUNCTIONS game{};
    game.pfnKeyValue = [](abi::edict_t* edict, abi::KeyValueData* pair) {
        mapEntities->TakeKey(*edict, pair->szKeyName, pair->szValue);
    };
    game.pfnSpawn = [](abi::edict_t* edict) {
        mapEntities->SetModel(*edict);
        const std::string& name = mapEntities->strings_[static_cast<std::size_t>(edict->v.classname)];
        edict->v.solid = name.rfind("trigger_", 0) == 0 ? abi::SOLID_TRIGGER : abi::SOLID_BSP;
        return name == "info_null" ? -1 : 0;
    };
    game.pfnTouch = [](abi::edict_t* trigger, abi::edict_t*) { trigger->v.nextthink = 1; };
    game.pfnServerActivate = [](abi::edict_t*, int, int) {};
    game.pfnServerDeactivate = [] {};
    return game;
}

void MapEntities::Spawn(bsp::MapWorld& world, const abi::DLL_FUNCTIONS& game, const std::string& mapName) {
    world_ = &world;
    globals_.maxEntities = globals_.maxClients + 1;
    edicts_.resize(static_cast<std::size_t>(globals_.maxEntities));
    edicts_.front() = {};
    strings_.resize(1);
    globals_.mapname = Keep(mapName.c_str());

    const std::vector<bsp::Entity>& entities = world.Data().entities;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        abi::edict_t& edict = index == 0 ? edicts_.front() : Create();
        const std::string className(entities[index].Value("classname"));
        abi::KeyValueData pair{nullptr, "classname", className.c_str(), 0};
        game.pfnKeyValue(&edict, &pair);
        for (const auto& [key, value] : entities[index].pairs) {
            pair = {className.c_str(), key.c_str(), value.c_str(), 0};
            game.pfnKeyValue(&edict, &pair);
        }
        StoreVector(entities[index].Vector("origin"), edict.v.origin);
        edict.free = game.pfnSpawn(&edict) < 0 ? 1 : 0;
        if (HasMark(edict.v.sequence, Mark::Unclimbable))
            world.MakeUnclimbable(index);
    }
    game.pfnServerActivate(&edicts_.front(), globals_.maxEntities, globals_.maxClients);
}

bool MapEntities::Fire(std::string_view name) {
    bool isThere = false;
    for (abi::edict_t& edict : edicts_) {
        if (edict.v.targetname != 0 && strings_[static_cast<std::size_t>(edict.v.targetname)] == name) {
            edict.v.frame = 1 - edict.v.frame;
            isThere = true;
        }
    }
    return isThere;
}

abi::edict_t& MapEntities::Create() {
    abi::edict_t& edict = edicts_.emplace_back();
    edict.serialnumber = globals_.maxEntities++;
    return edict;
}

abi::string_t MapEntities::Keep(const char* text) {
    strings_.emplace_back(text);
    return static_cast<abi::string_t>(strings_.size() - 1);
}

void MapEntities::TakeKey(abi::edict_t& edict, std::string_view key, const char* value) {
    if (abi::string_t* field = key == "classname"    ? &edict.v.classname
                               : key == "targetname" ? &edict.v.targetname
                               : key == "model"      ? &edict.v.model
                                                     : nullptr)
        *field = *value != '\0' ? Keep(value) : 0;
}

// As in the engines, the bounds are a unit wider than the brushes.
void MapEntities::SetModel(abi::edict_t& edict) const {
    const std::string& name = strings_[static_cast<std::size_t>(edict.v.model)];
    const std::vector<bsp::Model>& models = world_->Data().models;
    const double number = name.rfind('*', 0) == 0 ? bsp::ReadDecimal(name.substr(1)) : 0;
    if (number < 1 || number >= static_cast<double>(models.size()))
        return;
    edict.v.modelindex = static_cast<int>(number);
    const bsp::Model& model = models[static_cast<std::size_t>(edict.v.modelindex)];
    StoreVector(model.mins - 1.0, edict.v.mins);
    StoreVector(model.maxs + 1.0, edict.v.maxs);
}

void MapEntities::TraceModel(const float* start, const float* end, int hull, const abi::edict_t& edict,
                             abi::ServerTrace& result) const {
    bsp::Brush brush;
    brush.model = static_cast<std::size_t>(edict.v.modelindex);
    brush.origin = LoadVector(edict.v.origin);
    const Trace trace = world_->MoveAgainst(brush, LoadVector(start), LoadVector(end),
                                            hull == 0   ? Hull::Point
                                            : hull == 3 ? Hull::Ducked
                                                        : Hull::Standing);
    result.fAllSolid = trace.allSolid ? 1 : 0;
    result.fStartSolid = trace.startSolid ? 1 : 0;
}

}  // namespace hli
