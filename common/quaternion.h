/* Rotations for C and C++. Every function is re-entrant, and an output may be the same array as an input.
 *
 * Axes are the engine's: x forward, y left, z up. Angles are degrees, in the order pitch, yaw, roll, and come out with
 * pitch in [-90, 90], yaw in [0, 360) and roll in [-180, 180]. A quaternion is x, y, z, w.
 *
 * Results are always finite: an angle that is not counts as 0, and a zero or non-finite quaternion, axis or direction
 * as no rotation. */
#ifndef HLINPUT_QUATERNION_H
#define HLINPUT_QUATERNION_H

#ifdef __cplusplus
extern "C" {
#endif

/* Turns about the player's own axes, by the one rotation whose rotation vector is (roll, pitch, yaw). */
void QuaternionRotate(const float anglesIn[3], const float deltaAngles[3], float anglesOut[3]);

void EulerToQuaternion(const float angles[3], float quaternion[4]);
void QuaternionToEuler(const float quaternion[4], float angles[3]);

/* The angle is right-handed about the axis. It comes out in [0, 180], with a unit axis. */
void QuaternionFromAxisAndAngle(const float axis[3], float degrees, float quaternion[4]);
void QuaternionToAxisAndAngle(const float quaternion[4], float axis[3], float* degrees);

/* The vectors of the engine's AngleVectors, whose right is -y. An output vector may be NULL. */
void QuaternionToVectors(const float quaternion[4], float forward[3], float right[3], float up[3]);
/* Keeps forward exactly. Up need not be perpendicular to it; where it is of no use, right decides. */
void QuaternionFromVectors(const float forward[3], const float right[3], const float up[3], float quaternion[4]);

/* The rotation a, and then b about the axes that a left. */
void QuaternionMultiply(const float a[4], const float b[4], float product[4]);

/* From a at t = 0 to b at t = 1, the short way round. The name QuaternionSlerp is the SDK's own. */
void QuaternionSlerpShortest(const float a[4], const float b[4], float t, float quaternion[4]);

/* The least rotation that takes one direction to another. */
void QuaternionShortestArc(const float from[3], const float to[3], float quaternion[4]);

/* Whether a point is at most halfAngle degrees off the view's direction. The eye itself is. */
int PointInViewCone(const float eye[3], const float angles[3], const float point[3], float halfAngle);

#ifdef __cplusplus
}
#endif

#endif
