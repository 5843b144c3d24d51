# shellcheck shell=bash
# Completes from the program's own help, so that the two cannot differ.

_sadna_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} typed="${COMP_WORDS[*]:1:COMP_CWORD-1} " line command words=()
    typed=${typed# }
    while IFS= read -r line; do
        [[ $line =~ ^\ \ ([a-z]+(\ [a-z]+)?)\  ]] || continue
        command="${BASH_REMATCH[1]} "
        if [[ $typed == "$command"* ]]; then
            read -ra words <<<"$command"
            mapfile -t words < <("$1" "${words[@]}" --help | grep -oE -- '--[a-z-]+')
            [[ $current == -* ]] || words=()
            break
        elif [[ $command == "$typed"* ]]; then
            command=${command#"$typed"}
            words+=("${command%% *}")
        fi
    done < <("$1" --help)
    mapfile -t COMPREPLY < <(compgen -W "${words[*]}" -- "$current" | sort -u)
}

complete -o default -F _sadna_cli sadna-cli
