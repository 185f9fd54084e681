function __gpuwhy_words
    switch "$argv"
#TABLE
    end
end

function __gpuwhy_complete
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    set -l name explain
    if set -q typed[2]; and contains -- $typed[2] (__gpuwhy_words -)
        set name $typed[2]
    end

    set -l found (__gpuwhy_words $name $typed[-1])
    if contains -- -- $typed
        set found @files
    else if set -q found[1]
        # The value of an option.
    else if string match -q -- '-*' "$current"
        set found (__gpuwhy_words $name -)
        set -q typed[2]; or set -a found --version
    else if set -q typed[2]
        set found (__gpuwhy_words $name)
    else
        set found (__gpuwhy_words -) @files
    end

    string match -v -- '@*' $found
    if contains -- @files $found
        __fish_complete_path "$current"
    end
end

complete -c gpuwhy -f -a '(__gpuwhy_complete)'
