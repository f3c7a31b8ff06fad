# Bash completion for kiln. The options come from its own help.
# shellcheck shell=bash

_kiln() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=''
    # Bash makes a word of the = in --target=NAME.
    if [[ $word == = ]]; then
        word=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $previous in
    --target) choices='x86_64-linux i386-linux x86_64-none i386-none' ;;
    --stdlib) choices='core dotnet' ;;
    --emit) choices='exe obj asm llvm ir shared iso' ;;
    --cpu) choices='x86-64 x86-64-v2 x86-64-v3 x86-64-v4 native' ;;
    --color) choices='auto always never' ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices='build run check size gcinfo --help --version'
        elif [[ $word == -* ]]; then
            choices=$("${COMP_WORDS[0]}" help "${COMP_WORDS[1]}" |
                sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p; s/^  -O .*/-O0 -O1 -O2 -O3/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With no match, Bash completes a file name.
complete -o default -F _kiln kiln
