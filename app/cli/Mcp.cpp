#include "app/cli/Mcp.h"

#include "app/cli/Forget.h"
#include "app/cli/Terminal.h"
#include "app/cli/Wiring.h"
#include "base/Redactor.h"
#include "server/ServedTools.h"
#include "server/Stdio.h"

namespace podwright::cli {

ExitStatus serveMcp(const Options &options)
{
    const Result<server::Scope> scope = server::scopeFor(targetFrom(options), options.ns, runnerOptions());
    if (!scope) {
        printErr(Redactor().text(scope.error().message) + u'\n');
        return Failure;
    }
    if (hasTerminal())
        printErr(Tr::tr("This is an MCP server for an assistant to start. It waits for requests; Ctrl+D ends it.")
                 + u'\n');
    pruneRuns();
    server::serveOnStdio(servedTools(*scope), instructionsFor(*scope), stopOnInterrupt());
    return Success;
}

} // namespace podwright::cli
