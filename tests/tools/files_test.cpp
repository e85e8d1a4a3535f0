#include "tools/files.h"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.h"
#include "tools/errors.h"

namespace hli {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Files, KeepEveryByte) {
    const test::ScratchFolder folder;
    const std::string bytes("a\0\r\n\xff", 5);
    WriteFile(folder / "file", bytes);
    EXPECT_EQ(ReadFile(folder / "file", 5), bytes);
}

TEST(Files, FailuresNameTheFileAndTheCause) {
    const test::ScratchFolder folder;
    WriteFile(folder / "big", "123456");
    EXPECT_THAT([&] { ReadFile(folder / "big", 5); }, ThrowsMessage<Failure>(HasSubstr("big: has 6 bytes")));
    EXPECT_THAT([&] { ReadFile(folder / "gone", 5); }, ThrowsMessage<Failure>(HasSubstr("gone: cannot be read")));
    EXPECT_THAT([&] { WriteFile(folder / "no/file", ""); }, ThrowsMessage<Failure>(HasSubstr("cannot be written")));
}

}  // namespace
}  // namespace hli
