# Fails when an include points the wrong way: a layer may include only itself and the layers before it.
BEGIN {
    count = split("agentlib/core agentlib/store agentlib/providers agentlib/policy agentlib/process " \
                  "agentlib/workspace agentlib/audit agentlib/imports " \
                  "agentlib/sandbox agentlib/mcp agentlib/tools agentlib/loop agentlib " \
                  "agentlib/testing agentlib/automation agentlib/examples ui app tests", layers, " ")
    for (i = 1; i <= count; i++)
        rank[layers[i]] = i
}

function layer(path,    parts, depth) {
    depth = split(path, parts, "/")
    return parts[1] == "agentlib" && depth > 2 ? parts[1] "/" parts[2] : parts[1]
}

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    failed = 1
}

FNR == 1 && !(layer(FILENAME) in rank) { complain("this folder is not a known layer") }

/^#include "/ && !/\.moc"/ {
    split($0, quoted, "\"")
    if (!(layer(quoted[2]) in rank))
        complain("include " quoted[2] " by its path from the top of the checkout")
    else if (rank[layer(quoted[2])] > rank[layer(FILENAME)])
        complain(layer(FILENAME) " may not include " layer(quoted[2]))
}

END { exit failed }
