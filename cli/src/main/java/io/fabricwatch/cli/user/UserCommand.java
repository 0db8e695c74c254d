package io.fabricwatch.cli.user;

import picocli.CommandLine.Command;

@Command(
        name = "user",
        description = "Keep the file of users, hashed passwords and roles that the services read.",
        subcommands = {AddUser.class, ListUsers.class, RemoveUser.class})
public final class UserCommand {}
