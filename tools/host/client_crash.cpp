#include "tools/host/client_crash.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace hli {
namespace {

std::atomic<const char*> currentCall{nullptr};
std::string watchedPath;
abi::ClientFunctions watchedClient;
int crashStatus = 0;  // 0 while crashes are not reported

// The heap may be broken, so this neither allocates nor uses a stream.
void EndIfInClient(const char* event) {
    const char* call = currentCall;
    if (!call)
        return;
    for (const char* text : {watchedPath.c_str(), ": the client ", event, " in ", call, "\n"}) {
        if (write(2, text, static_cast<unsigned>(std::strlen(text))) < 0)
            break;
    }
#ifdef _WIN32
    // Any other way out runs the client's destructors.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(crashStatus));
#else
    _exit(crashStatus);
#endif
}

void OnFatalSignal(int number) {
    EndIfInClient("crashed");
    std::signal(number, SIG_DFL);
    std::raise(number);
}

#ifdef _WIN32

LONG WINAPI OnUnhandledException(EXCEPTION_POINTERS*) {
    EndIfInClient("crashed");
    return EXCEPTION_CONTINUE_SEARCH;
}

void CatchCrashes() {
    SetUnhandledExceptionFilter(OnUnhandledException);
    std::signal(SIGABRT, OnFatalSignal);
}

#else

void CatchCrashes() {
    // Endless recursion leaves no stack for the handler.
    static std::array<std::byte, 1 << 16> spareStack;
    stack_t stack{};
    stack.ss_sp = spareStack.data();
    stack.ss_size = spareStack.size();
    sigaltstack(&stack, nullptr);

    struct sigaction action {};
    action.sa_handler = OnFatalSignal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
        sigaction(number, &action, nullptr);
}

#endif

}  // namespace

void ReportClientCrashes(int status) {
    crashStatus = status;
    CatchCrashes();
    std::atexit([] { EndIfInClient("ended the program"); });
}

InClient::InClient(const char* call) : outer_(currentCall.load(std::memory_order_relaxed)) {
    currentCall.store(call, std::memory_order_relaxed);
}

InClient::~InClient() { currentCall.store(outer_, std::memory_order_relaxed); }

void WatchClient(const std::string& path) { watchedPath = path; }

abi::ClientFunctions Watched(const abi::ClientFunctions& client) {
    using namespace abi;
    if (crashStatus == 0)
        return client;
    watchedClient = client;
    ClientFunctions functions;
// NOLINTBEGIN(bugprone-macro-parentheses): these are declarators.
#define HLI_WATCH(result, name, parameters, arguments) \
    if (client.name) {                                 \
        functions.name = [] parameters -> result {     \
            const InClient call(#name);                \
            return watchedClient.name arguments;       \
        };                                             \
    }
    // NOLINTEND(bugprone-macro-parentheses)
    HLI_ALL_EXPORTS(HLI_WATCH)
#undef HLI_WATCH
    return functions;
}

}  // namespace hli
