#include "tools/play/renderer.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/noise.hpp>
#include <glm/gtc/quaternion.hpp>
#include <iostream>
#include <utility>

#include "common/view/camera.h"
#include "tools/gamedata/maps.h"
#include "tools/play/map_textures.h"
#include "tools/play/player_model.h"

namespace hli::play {
namespace {

const char* const kHaze = "const vec3 haze = vec3(0.74, 0.83, 0.92);";

// Haze shows distance. It is worked out for each corner, which leaves a pixel one multiplication and one addition.
const char* const kSurfaceVertex = R"(
    uniform mat4 toClip;
    uniform vec3 eye;
    in vec3 position;
    in vec2 uv;
    in vec4 colour;
    out vec2 place;
    out vec4 light;
    out float hazed;
    void main() {
        gl_Position = toClip * vec4(position, 1.0);
        hazed = 0.7 * (1.0 - exp(-distance(position, eye) / 6000.0));
        light = vec4(colour.rgb * (1.0 - hazed), colour.a);
        place = uv;
    })";

const char* const kSurfaceFragment = R"(
    uniform sampler2D picture;
    in vec2 place;
    in vec4 light;
    in float hazed;
    void main() {
        vec4 texel = texture(picture, place);
    #ifdef CUTOUT
        if (texel.a < 0.5)
            discard;
    #endif
        gl_FragColor = texel * light + vec4(haze * hazed, 0.0);
    })";

const char* const kPlainFragment = R"(
    in vec4 light;
    void main() { gl_FragColor = light; })";

const char* const kSkyVertex = R"(
    uniform mat4 toClip;
    uniform vec3 eye;
    in vec3 position;
    out vec3 ray;
    void main() {
        gl_Position = toClip * vec4(position, 1.0);
        ray = position - eye;
    })";

const char* const kSkyFragment = R"(
    uniform sampler2D clouds;
    in vec3 ray;
    void main() {
        vec3 direction = normalize(ray);
        float height = max(direction.z, 0.0);
        vec3 sky = mix(haze, vec3(0.2, 0.45, 0.85), sqrt(height));
        float cloud = textureLod(clouds, direction.xy / (height + 0.25) * 0.3, 0.0).r * min(height * 4.0, 1.0);
        gl_FragColor = vec4(mix(sky, vec3(1.0), cloud), 1.0);
    })";

Picture Clouds() {
    constexpr int kSide = 128;
    Picture picture{kSide, kSide, {}};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            float density = 0;
            for (const float period : {4.0F, 8.0F, 16.0F, 32.0F})
                density += glm::perlin(glm::vec2(x, y) * period / float{kSide}, glm::vec2(period)) * 4 / period;
            picture.pixels.emplace_back(220 * glm::smoothstep(0.0F, 0.8F, density));
        }
    }
    return picture;
}

Pose CameraOf(const Host& host) {
    constexpr Vec3 kAboveCourse{-640, 0, 320};
    if (!host.Map())
        return {kAboveCourse, FromAngles(LoadAngles(host.LastCommand().viewAngles.data()))};
    return {LoadVector(host.View().viewOrigin.data()), FromAngles(LoadAngles(host.View().viewAngles.data()))};
}

// The game's 90 degrees across a 4:3 picture. A wider window shows more to the sides.
glm::mat4 WorldToClip(const Pose& camera, glm::ivec2 pixels) {
    constexpr double kNear = 2;
    constexpr double kFar = 32768;
    const double aspect = static_cast<double>(pixels.x) / pixels.y;
    const double fieldOfView = 2 * std::atan(0.75 / std::min(aspect, 1.0));
    return glm::perspective(fieldOfView, aspect, kNear, kFar) *
           glm::lookAt(camera.origin, camera.origin + camera.orientation * kForward, camera.orientation * kUp);
}

// A camera that a wall has pushed into the player would see nothing else.
bool SeesPlayer(const Host& host, const Pose& camera) {
    constexpr double kClosest = 24;
    const Server* map = host.Map();
    return map && host.Client().CL_IsThirdPerson() != 0 &&
           glm::distance(camera.origin, map->Player().body.origin + map->Player().eyeOffset) > kClosest;
}

}  // namespace

Renderer::Renderer()
    : textured_(kSurfaceVertex, std::string(kHaze) + kSurfaceFragment),
      cutout_(kSurfaceVertex, std::string("#define CUTOUT\n") + kHaze + kSurfaceFragment),
      sky_(kSkyVertex, std::string(kHaze) + kSkyFragment),
      plain_(kSurfaceVertex, kPlainFragment),
      clouds_(Clouds()) {}

void Renderer::Load(const bsp::MapWorld& world, const std::string& name) {
    MapMesh mesh = BuildMapMesh(world, FindTextures(world.Data(), std::filesystem::u8path(name), std::cerr));
    brushes_ = world.Brushes();
    map_.Fill(mesh.triangles, GL_STATIC_DRAW);
    batches_ = std::move(mesh.batches);
    textures_.clear();
    for (const Picture& picture : mesh.pictures)
        textures_.emplace_back(picture);
}

void Renderer::Draw(const Host& host, glm::ivec2 pixels) {
    if (std::exchange(mapNumber_, host.MapsLoaded()) != host.MapsLoaded()) {
        if (host.Map())
            Load(host.Map()->World(), host.Map()->Name());
        else
            Load(bsp::MapWorld(ReadMapOrThrow(gamedata::CourseMap(), "the course")), {});
    }
    if (host.Map())
        brushes_ = host.Map()->World().Brushes();
    const Pose camera = CameraOf(host);
    toClip_ = WorldToClip(camera, pixels);
    eye_ = camera.origin;

    gl::Viewport(0, 0, pixels.x, pixels.y);
    gl::ClearColor(0.3F, 0.33F, 0.36F, 1);
    gl::Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl::Enable(GL_DEPTH_TEST);
    gl::Enable(GL_CULL_FACE);
    gl::FrontFace(GL_CW);
    if (SeesPlayer(host, camera))
        DrawLoose(PlayerModel(host));
    DrawMap(Surface::Opaque, textured_);
    DrawMap(Surface::Cutout, cutout_);
    DrawMap(Surface::Sky, sky_);

    gl::Enable(GL_BLEND);
    gl::BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    gl::DepthMask(GL_FALSE);
    if (SeesPlayer(host, camera))
        DrawLoose(PlayerShadow(host));
    DrawMap(Surface::Translucent, textured_);
    gl::DepthMask(GL_TRUE);
    gl::Disable(GL_BLEND);
}

void Renderer::DrawMap(Surface surface, const Program& program) const {
    std::optional<int> placed;
    for (const MapMesh::Batch& batch : batches_) {
        if (batch.surface != surface)
            continue;
        if (std::exchange(placed, batch.brush) != batch.brush) {
            const bsp::Brush brush = batch.brush < 0 ? bsp::Brush{} : brushes_[static_cast<std::size_t>(batch.brush)];
            const glm::dmat4 toWorld =
                glm::translate(glm::dmat4{1}, brush.origin) * glm::mat4_cast(FromAngles(brush.angles));
            program.Use(toClip_ * glm::mat4(toWorld), brush.Inward(eye_));
        }
        (surface == Surface::Sky ? clouds_ : textures_[batch.picture]).Bind();
        map_.Draw(batch.firstVertex, batch.vertexCount);
    }
}

void Renderer::DrawLoose(const Triangles& triangles) const {
    plain_.Use(toClip_, eye_);
    loose_.Fill(triangles, GL_STREAM_DRAW);
    loose_.Draw(0, triangles.size());
}

}  // namespace hli::play
