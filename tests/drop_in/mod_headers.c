/* The build compiles this as C89 and as C++11, pedantically. */
#include "client/adapter.h"
#include "client/hlinput.h"
#include "common/mod_state.h"
#include "common/quaternion.h"

#ifdef __cplusplus
extern "C" float PitchFromCxx11(void);
#define PITCH PitchFromCxx11
#else
#define PITCH PitchFromC89
#endif

float PITCH(void) {
    static const float turn[3] = {30, 0, 0};
    float view[4];
    float angles[3];
    hli_get_orientation(view);
    QuaternionToEuler(view, angles);
    QuaternionRotate(angles, turn, angles);
    return angles[0] + (float)hli_button_bits(0);
}
