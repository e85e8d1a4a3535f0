/* Forced into cdll_int.cpp of a mod, so that its own tables give way to ours. */
#define F(table) hli_mods_own_F(table)
#define GetClientAPI(table) hli_mods_own_GetClientAPI(table)
