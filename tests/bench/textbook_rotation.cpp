#include "tests/bench/textbook_rotation.h"

#include <glm/gtc/quaternion.hpp>

namespace hli::test {

void TextbookRotate(float angles[3], const float deltaAngles[3]) {
    glm::quat q(glm::radians(glm::vec3{angles[2], angles[0], angles[1]}));
    q *= glm::angleAxis(glm::radians(deltaAngles[1]), glm::vec3{0, 0, 1});
    q *= glm::angleAxis(glm::radians(deltaAngles[0]), glm::vec3{0, 1, 0});
    q *= glm::angleAxis(glm::radians(deltaAngles[2]), glm::vec3{1, 0, 0});
    const glm::vec3 euler = glm::degrees(glm::eulerAngles(q));
    angles[0] = euler.y;
    angles[1] = euler.z;
    angles[2] = euler.x;
}

}  // namespace hli::test
