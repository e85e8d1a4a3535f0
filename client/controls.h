/* The player's controls, for a mod's own menu or HUD: devices, bindings, learning, calibration, feel and recording.
 * An edit follows the same rules as the console command that it names, and is saved in the same way.
 * It compiles as C and as C++11. Call it from the engine's main thread.
 *
 * Every struct starts with its size. Set that to sizeof before you hand the struct over, whether it is to be read or
 * filled, and a later hlinput with longer structs will touch only what you have. Text is UTF-8. */
#ifndef HLINPUT_CONTROLS_H
#define HLINPUT_CONTROLS_H

#include "client/hlinput.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { HLI_CONTROLS_VERSION = 1 };
enum { HLI_MAX_AXES = 64, HLI_MAX_BUTTONS = 256, HLI_MAX_HATS = 8, HLI_NAME_SIZE = 128, HLI_COMMAND_SIZE = 204 };

enum { HLI_DEVICE_JOYSTICK, HLI_DEVICE_GAMEPAD, HLI_DEVICE_FLIGHT_STICK, HLI_DEVICE_THROTTLE };

typedef struct hli_device {
    unsigned size;
    char name[HLI_NAME_SIZE];
    char pattern[HLI_NAME_SIZE]; /* What a binding calls this device and no other, such as 044f:b10a#2. */
    int vendor, product;
    int kind; /* HLI_DEVICE_ */
    int axis_count, button_count, hat_count;
    int has_layout;    /* hlinput has a built-in layout for it, whether or not that is in use. */
    int layout_is_off; /* hli_layout */
    int is_raw;        /* hli_raw */

    short raw_axes[HLI_MAX_AXES];
    float axes[HLI_MAX_AXES]; /* Calibrated, from -1 to 1. A gamepad's triggers are from 0 to 1. */
    unsigned char buttons[HLI_MAX_BUTTONS];
    unsigned char hats[HLI_MAX_HATS]; /* A bit for each HLI_HAT_ direction. */
} hli_device;

enum { HLI_CONTROL_AXIS, HLI_CONTROL_BUTTON, HLI_CONTROL_HAT, HLI_CONTROL_ZONE };
enum { HLI_HAT_UP, HLI_HAT_RIGHT, HLI_HAT_DOWN, HLI_HAT_LEFT };
/* HLI_WHEN_USUAL is for learning only: in flight if that is all that the device is used for, and otherwise always. */
enum { HLI_WHEN_ALWAYS, HLI_WHEN_FLIGHT, HLI_WHEN_FOOT, HLI_WHEN_USUAL };
enum {
    HLI_ACTION_PITCH,
    HLI_ACTION_YAW,
    HLI_ACTION_ROLL,
    HLI_ACTION_FORWARD,
    HLI_ACTION_SIDE,
    HLI_ACTION_UP,
    HLI_ACTION_THROTTLE,
    HLI_ACTION_HEAD_YAW,
    HLI_ACTION_HEAD_PITCH,
    HLI_ACTION_HEAD_ROLL,
    HLI_ACTION_COUNT
};

/* An axis with its action, or a button, a hat's direction or a zone of an axis with its command. */
typedef struct hli_binding {
    unsigned size;
    char device[HLI_NAME_SIZE]; /* A pattern: part of a name, VID:PID or *gamepad, and perhaps #2. */
    int control;                /* HLI_CONTROL_ */
    int index;                  /* The number of the axis, button or hat. */
    int hat_direction;          /* HLI_HAT_ */
    float low, high;            /* A zone's ends. */
    int when;                   /* HLI_WHEN_ */
    int shift;

    int action; /* HLI_ACTION_ */
    int invert;
    float dead_zone, saturation, curve, scale;
    char command[HLI_COMMAND_SIZE];

    /* get_binding fills these in, and edits ignore them. */
    int device_index; /* For get_device, or -1 while it is unplugged. */
    int is_built_in;  /* Part of a layout. A built-in button gives way if the player has bound its engine_key. */
    float value;      /* An axis's output now, or 1 for a control that is down. */
} hli_binding;

/* The raw values that become -1, 0 and 1. */
typedef struct hli_calibration {
    unsigned size;
    int min, centre, max;
} hli_calibration;

/* A cvar that a profile keeps. The text lasts for as long as the library is loaded. */
typedef struct hli_feel {
    unsigned size;
    const char* cvar;
    const char* label; /* For a player, such as "Roll rate". */
    const char* unit;  /* Such as "degrees/s", or "0 or 1", or choices from 0 on, such as "look|stick". */
    const char* help;
    float value, default_value;
    float usual_min, usual_max; /* The ends of a slider. */
} hli_feel;

enum { HLI_TASK_NONE, HLI_TASK_LEARN, HLI_TASK_CALIBRATE, HLI_TASK_SETUP };

typedef struct hli_status {
    unsigned size;
    unsigned revision; /* Changes whenever a device comes or goes, or a binding or a calibration changes. */
    int is_recording;
    int task;         /* HLI_TASK_: what the player is being asked to do. */
    char prompt[256]; /* The task's present request, such as "Pull back, for nose up". */
    int is_menu_open; /* hli_menu */
} hli_status;

enum {
    HLI_EVENT_ERROR,        /* A wrong command or value. Nothing was changed. */
    HLI_EVENT_DEVICE_FOUND, /* The text describes it. */
    HLI_EVENT_DEVICE_LOST,
    HLI_EVENT_LEARNED,    /* The binding has been made. */
    HLI_EVENT_TASK_ENDED, /* Finished, cancelled or timed out; the text says which. */
    HLI_EVENT_RECORDING_STARTED,
    HLI_EVENT_RECORDING_ENDED,
    HLI_EVENT_RECORDING_FAILED /* It could not start, or has stopped before its time. */
};

/* It lasts only for the call. */
typedef struct hli_event {
    unsigned size;
    int type;                   /* HLI_EVENT_ */
    const char* text;           /* For a person: one or more lines, with no "hlinput:" and no final line break. */
    const hli_binding* binding; /* For HLI_EVENT_LEARNED, and otherwise NULL. */
} hli_event;

/* Returns nonzero to keep the text out of the console. It may query the table, but must not edit or throw. */
typedef int (*hli_listener)(void* context, const hli_event* event);

/* A get_ function returns 0, and fills in nothing, past the end of its list or while the input layer is not running.
 * An edit returns NULL, or else what is wrong, having changed nothing; that text lasts until the next edit. */
typedef struct hli_controls {
    unsigned size; /* Later releases add functions at the end. */
    int version;

    /* These work before the input layer has started too, so as to hear of its start. There is room for 8. */
    int (*add_listener)(hli_listener listener, void* context);
    void (*remove_listener)(hli_listener listener, void* context);

    /* Reads the devices and moves a task on. Every frame does so; call it from a menu that stops the frames. */
    void (*poll)(float seconds);
    int (*get_status)(hli_status* status);
    int (*get_axes)(hli_axes* axes); /* hli_get_axes */

    /* The devices that are plugged in, oldest first. */
    int (*get_device)(int index, hli_device* device);
    /* The JOY or AUX key that a button or hat sends to the engine while it has no binding, or -1. */
    int (*engine_key)(int device_index, int control, int index, int hat_direction);

    /* The player's bindings, and then the parts of built-in layouts that are in force. */
    int (*get_binding)(int index, hli_binding* binding);
    /* The defaults for an axis of this action, with no device. */
    void (*default_binding)(int action, hli_binding* binding);
    /* An action's word in commands ("pitch"), its name for a player ("Pitch"), and the move that learning asks for. */
    int (*get_action)(int action, const char** word, const char** label, const char** movement);
    /* What an axis binding gives at a calibrated position from -1 to 1, for drawing its curve. */
    float (*shape)(const hli_binding* binding, float position);

    /* Adds a binding, or with old not NULL puts it in that one's place. A layout keeps its other axes, as with
     * hli_tune. */
    const char* (*set_binding)(const hli_binding* binding, const hli_binding* old);
    const char* (*remove_binding)(const hli_binding* binding);
    const char* (*unbind_device)(const char* device);       /* hli_unbind DEVICE */
    const char* (*swap_twins)(const char* device);          /* hli_swap */
    const char* (*set_layout)(const char* device, int on);  /* hli_layout */
    const char* (*set_raw)(const char* device, int is_raw); /* hli_raw */

    /* 0 for an axis that has none. Setting NULL removes it. */
    int (*get_calibration)(int device_index, int axis, hli_calibration* calibration);
    const char* (*set_calibration)(const char* device, int axis, const hli_calibration* calibration);

    /* Each starts a task, and ends any other. */
    const char* (*learn_axis)(int action, int when, int shift);           /* hli_learn ACTION */
    const char* (*learn_press)(const char* command, int when, int shift); /* hli_learn button */
    const char* (*calibrate)(const char* device);                         /* hli_calibrate DEVICE */
    const char* (*set_up)(void);                                          /* hli_setup */
    /* The player's answers: Enter, Backspace and Escape in the game. */
    void (*task_next)(void);
    void (*task_back)(void);
    void (*task_cancel)(void);

    /* set_feel sets the cvar. The engine saves it; in the sandbox, `save` keeps it and hands it to the game. */
    int (*get_feel)(int index, hli_feel* feel);
    const char* (*set_feel)(const char* cvar, float value, int save);

    /* The ready-made profiles, and then the player's. It reads the folder, so do not call it in every frame. */
    int (*get_profile)(int index, char name[HLI_NAME_SIZE]);
    const char* (*save_profile)(const char* name);
    const char* (*load_profile)(const char* name);
    const char* (*recover)(void); /* hli_recover */

    const char* (*start_recording)(const char* name); /* hli_record */
    void (*stop_recording)(void);

    /* The normal of the surface that the latest predicted step ended on. 0 if the movement hook has never run. */
    int (*get_surface)(float normal[3]);
} hli_controls;

/* Pass HLI_CONTROLS_VERSION. NULL if this library has no such version. The table is never freed.
 * A client library with hlinput exports this function as HLI_GetControls, for a program that loads it. */
const hli_controls* hli_get_controls(int version);

#ifdef __cplusplus
}
#endif

#endif
