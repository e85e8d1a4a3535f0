#pragma once

namespace hli::test {

// The baseline: Euler angles to a quaternion, three axis-angle turns, and back, in floats, as the tutorials have it.
void TextbookRotate(float angles[3], const float deltaAngles[3]);

}  // namespace hli::test
