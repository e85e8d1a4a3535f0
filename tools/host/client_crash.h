// A client is someone else's code, and no exception reports its crash. So the host notes which call it is in.
#pragma once

#include <string>

#include "client/abi/client_functions.h"

namespace hli {

// From now on, a client that crashes or ends the program gives a message that names the call, and this exit status.
void ReportClientCrashes(int status);

// Marks its own lifetime as spent in the client. The name must outlast it.
class InClient {
public:
    explicit InClient(const char* call);
    InClient(const InClient&) = delete;
    InClient& operator=(const InClient&) = delete;
    ~InClient();

private:
    const char* outer_;
};

// Names the client for those messages.
void WatchClient(const std::string& path);
// The same functions, each inside an InClient if crashes are reported.
abi::ClientFunctions Watched(const abi::ClientFunctions& client);

}  // namespace hli
