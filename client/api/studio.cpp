// hli_wrap_studio: the mod draws a posed player upright in a flat world, and the result is turned into place.
#include <utility>

#include "client/frame/client.h"
#include "client/hlinput.h"

namespace hli {

namespace {

int (*drawUpright)(int flags, abi::EntityState* player) = nullptr;
abi::StudioFunctions engineStudio{};

struct Drawing {
    abi::Entity* entity;
    Vec3 origin;
    Vec3 offset;
    Quat tilt;
};
std::optional<Drawing> drawing;

// A renderer asks this once it has made the model's matrix, and before it places the bones.
int CheckBoundingBox() {
    if (drawing) {
        abi::Matrix3x4& matrix = *engineStudio.getRotationMatrix();
        for (int column = 0; column < 4; ++column) {
            const Vec3 placed = column < 3
                                    ? drawing->tilt * Vec3{matrix[0][column], matrix[1][column], matrix[2][column]}
                                    : drawing->origin + drawing->offset;
            for (int row = 0; row < 3; ++row)
                matrix[row][column] = static_cast<float>(placed[row]);
        }
        StoreVector(drawing->origin, drawing->entity->origin.data());
        drawing.reset();
    }
    return engineStudio.checkBoundingBox();
}

// The player's own body follows their view at once, and not by way of the server.
Attitude AsSeen(Attitude attitude, const abi::Entity* entity) {
    if (entity == client->engine->getLocalPlayer()) {
        const Look& look = client->view.ShownLook(client->path);
        attitude.view = look.View();
        attitude.up = attitude.eyeIsUpright ? attitude.up : look.Up();
    }
    return attitude;
}

int DrawPlayer(int flags, abi::EntityState* player) {
    constexpr int kRenders = 1;
    auto* entity = static_cast<abi::Entity*>(engineStudio.getCurrentEntity());
    const bool isPlayers = client && (flags & kRenders) != 0 && entity == client->engine->getEntity(player->number);
    Bodies::Tracked* body = isPlayers ? client->bodies.At(player->number, client->engine->getClientTime()) : nullptr;
    if (!body)
        return drawUpright(flags, player);

    const Attitude attitude = AsSeen(body->shown, entity);
    const BodyPose pose = PoseOf(attitude);
    const abi::Float3 origin = entity->origin;
    const abi::Float3 angles = entity->angles;
    body->WalkTo(LoadVector(origin.data()), pose.body * kUp);
    const Vec3 heading = glm::conjugate(body->tilt) * (pose.body * kForward);
    const double pitch = player->gaitSequence != 0 ? pose.aimPitch / kViewPitchPerModelPitch : 0;
    StoreAngles({pitch, Atan2Degrees(heading.y, heading.x), 0}, entity->angles.data());
    StoreVector(body->flatOrigin, entity->origin.data());

    drawing = {entity, LoadVector(origin.data()), pose.offset, body->tilt};
    const int result = drawUpright(flags, player);
    drawing.reset();
    entity->origin = origin;
    entity->angles = angles;
    return result;
}

}  // namespace
}  // namespace hli

using namespace hli;

void hli_wrap_studio(void* renderer, void* engine_studio) {
    auto& draws = *static_cast<abi::StudioRenderer*>(renderer);
    auto& functions = *static_cast<abi::StudioFunctions*>(engine_studio);
    if (functions.checkBoundingBox != CheckBoundingBox) {
        engineStudio = functions;
        functions.checkBoundingBox = CheckBoundingBox;
    }
    if (draws.drawPlayer != DrawPlayer)
        drawUpright = std::exchange(draws.drawPlayer, DrawPlayer);
}

void hli_note_player(const void* entity_state) {
    if (client)
        client->bodies.Note(*static_cast<const abi::EntityState*>(entity_state));
}
