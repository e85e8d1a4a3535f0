#pragma once

namespace hli {

// What carries a plane, which decides how its view turns. The numbers travel in physinfo.
enum class PlaneState { None = 0, Flying = 1, Stalled = 2, Rolling = 3 };

}  // namespace hli
