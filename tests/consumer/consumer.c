/* Calls into both libraries from C, through the headers that need no SDK. */
#include <stdio.h>

#include "client/adapter.h"
#include "client/hlinput.h"
#include "common/movement/hook.h"
#include "common/quaternion.h"

int main(void) {
    const float level[3] = {0, 0, 0};
    const float turn[3] = {0, 90, 0};
    float turned[3];
    hli_step step;
    hli_default_step(&step);
    QuaternionRotate(level, turn, turned);
    printf("yaw %.0f mode %d hook %d\n", turned[1], hli_get_mode(), step.size != 0);
    return 0;
}
